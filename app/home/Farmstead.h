#pragma once

#include "farm/Order.h"
#include "home/Commands.h"

namespace petyard {

/// Carries orders to the farm's rules, and their results to the database. It keeps nothing between orders, so the
/// farm costs nothing while nobody asks for it.
class Farmstead {
public:
    static Result<Farmstead> open(Home& home);

    const farm::Figures& figures() const { return m_figures; }
    /// As stored, with today's friends. Empty if the farm has not been opened. It points to this object's figures.
    Result<std::optional<farm::Farm>> load() const;
    Reply obey(const farm::Order& order) const;

private:
    Farmstead(Home& home, farm::Figures figures) : m_home(&home), m_figures(std::move(figures)) {}

    Result<farm::Farm> farmFor(const farm::Order& order) const;

    Home* m_home;
    farm::Figures m_figures;
};

/// The row of the command table.
Command farmCommand();

} // namespace petyard
