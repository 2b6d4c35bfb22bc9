#pragma once

#include "agents/HookFile.h"
#include "home/Home.h"
#include "playpets/Plan.h"

#include <QJsonObject>

// The JSON that commands answer with. Scripts rely on these keys: add to them, never rename them.
namespace petyard {

QJsonObject report(const Pet& pet);
QJsonObject report(const Home& home, const Friend& pal);
QJsonObject report(const Imported& imported);
/// Who can come over, or came, in a sentence.
QString summaryOf(const playpets::Plan& plan, bool preview);
QJsonObject report(const playpets::Plan& plan, bool preview);
QJsonObject report(const HookEdit& edit, bool preview, const QString& note);
QJsonObject reportSettings(const Home& home);

} // namespace petyard
