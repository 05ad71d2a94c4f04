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
    /// `verb` labels the button. Without one the dialog only shows. `body` takes the room that is left.
    FormDialog(QWidget* parent, const QString& title, const QString& verb, QWidget* body = nullptr);

    void addInput(const QString& label, QWidget* input);
    /// These announce their changes by themselves. `name` is the object's.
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
