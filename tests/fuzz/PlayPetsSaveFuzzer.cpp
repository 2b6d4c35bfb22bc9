#include "playpets/Save.h"

#include <QSet>

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    using namespace petyard;
    const Result<playpets::Save> save = playpets::parseSave(QByteArray(data, static_cast<qsizetype>(size)));
    QSet<QString> ids;
    for (const playpets::SavedFriend& saved : save ? save->friends : QList<playpets::SavedFriend>()) {
        const Friend& pal = saved.pal;
        if (pal.id.isEmpty() || ids.contains(pal.id))
            qFatal("A friend has no id of its own");
        if (pal.size < Friend::minSize || pal.size > Friend::maxSize || pal.closeness < 0)
            qFatal("A friend is out of range");
        ids.insert(pal.id);
    }
    return 0;
}
