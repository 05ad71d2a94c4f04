#pragma once

#include "skills/budget/conversation.h"

#include <QWidget>

namespace widgets {

/// The tokens sent so far, request by request, for both ways of loading.
class ConversationChart : public QWidget {
    Q_OBJECT

public:
    void showConversation(skills::Conversation conversation);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    skills::Conversation conversation_;
};

} // namespace widgets
