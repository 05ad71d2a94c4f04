#pragma once

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLineEdit;

namespace widgets {

class Label;

/// A heading, a few labelled inputs, a remark and a button.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// `verb` labels the button; without it the dialog is only informative. `body` takes the remaining space.
    FormDialog(QWidget* parent, const QString& title, const QString& verb, QWidget* body = nullptr);

    void addInput(const QString& label, QWidget* input);
    /// These inputs signal their own changes. `name` is the Qt object name.
    QLineEdit* addLine(const QString& name, const QString& label, const QString& text);
    QComboBox* addChoice(const QString& name, const QString& label);
    QCheckBox* addTick(const QString& text, bool isTicked);

    void showRemark(const QString& text, bool isRefusal = false);

signals:
    void inputChanged();

protected:
    bool focusNextPrevChild(bool forward) override;
    /// The button was pressed.
    virtual void confirm() { accept(); }
    void allowConfirming(bool isAllowed);
    bool hasInputs() const;

private:
    QBoxLayout* inputs_;
    Label* remark_;
    QPushButton* confirm_ = nullptr;
};

} // namespace widgets
