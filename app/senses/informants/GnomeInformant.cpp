#include "senses/informants/BusInformant.h"

namespace petyard {
namespace {

constexpr auto extensionName = "org.petyard.ShellHelper";

/// Through `assets/helpers/gnome`.
class GnomeInformant final : public BusInformant {
public:
    GnomeInformant() : BusInformant(extensionName) {}

    bool raise(const QList<qint64>& pids) override
    {
        return call("/org/petyard/ShellHelper", extensionName, "Raise", {QVariant::fromValue(pids)})
                   .arguments()
                   .value(0) == true;
    }
};

} // namespace

std::unique_ptr<Informant> gnomeInformant()
{
    return std::make_unique<GnomeInformant>();
}

} // namespace petyard
