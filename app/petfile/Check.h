#pragma once

#include "petfile/PetFolder.h"
#include "petfile/SheetFile.h"

#include <QHash>

namespace petyard {

struct PixelCheck {
    Findings findings;
    QStringList unusable; ///< Optional files that do not decode.
};

/// Decodes and checks the images of pets that `readPet` accepted. A file that it has seen is decoded again only once
/// it has changed.
class PixelChecker {
public:
    PixelCheck check(const Pet& pet);
    /// Takes a sheet that the caller has decoded anyway. `stamp` is the file's from before that.
    void note(const Pet& pet, const QString& path, const QString& stamp, const Checked<DecodedSheet>& decoded);

private:
    struct Verdict {
        QString stamp;
        std::optional<Finding> failure;
        Findings warnings;
        SheetSurvey figure;
        Actions actions; ///< What an action sheet was held against.
    };

    Verdict verdictOn(const Pet& pet, const QString& path, bool isSheet);
    Verdict verdictOnActions(const Pet& pet, const QString& path);
    Findings checkWardrobe(const Pet& pet) const;

    QHash<QString, Verdict> m_verdicts; ///< By path.
    QHash<QString, Verdict> m_actionVerdicts;
};

inline PixelCheck checkPixels(const Pet& pet)
{
    return PixelChecker().check(pet);
}

/// Everything that an import of `path` would find. With several pets in it, each file is named with its pet's folder.
Findings checkPet(const QString& path);

} // namespace petyard
