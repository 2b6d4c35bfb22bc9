#pragma once

#include "core/Calendar.h"

#include <QTime>

namespace petyard {

/// The scripted lines that a friend may say at that time, to someone whom it calls `callMe`.
QStringList smallTalk(QTime time, Season season, const QString& callMe);

} // namespace petyard
