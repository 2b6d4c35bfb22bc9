#pragma once

#include <QStringList>

namespace petyard {

/// `petyard hook`, given the words after that. Whatever goes wrong, it is silent and soon over, since an agent waits
/// for it and may read what it prints. The caller exits with 0.
void passOnHookEvent(const QStringList& words);

} // namespace petyard
