#include "playpets/Garden.h"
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

    static const Catalog catalog = *Catalog::load(PETYARD_CATALOG);
    constexpr Millis now = 1'800'000'000'000;
    Keepsakes once;
    playpets::bringGarden(save ? save->text : QByteArray(), catalog, once, now);
    Keepsakes twice = once;
    playpets::bringGarden(save ? save->text : QByteArray(), catalog, twice, now);
    if (once != twice || once.plants.size() > Keepsakes::plots)
        qFatal("The garden came over twice, or overflowed");
    return 0;
}
