#pragma once

#include "chat/Speaker.h"
#include "core/Talk.h"

#include <QJsonArray>

namespace petyard {

constexpr int promptMessages = 40;
constexpr int promptCharacters = 12'000;

/// The `messages` of a request: who the friend is, then as much of the end of `talk` as the two limits allow.
QJsonArray promptFor(const Speaker& speaker, const QList<Message>& talk);

} // namespace petyard
