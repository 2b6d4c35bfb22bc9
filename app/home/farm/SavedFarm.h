#pragma once

#include "farm/Order.h"
#include "home/Requests.h"

namespace petyard {

/// Carries orders to the farm's rules, and their results to the database. It keeps only the rules between
/// orders, and lives for one command or one visit, so the farm costs nothing while nobody asks for it.
class SavedFarm {
public:
    static Result<SavedFarm> open(Home& home);

    const farm::Rules& rules() const { return *m_rules; }
    /// As stored, with today's friends. Empty if the farm has not been opened. It points to this object's rules.
    Result<std::optional<farm::Farm>> load() const;
    Result<farm::Answer> obey(const farm::Order& order, RunningApp* app) const;

private:
    SavedFarm(Home& home, farm::Rules rules)
        : m_home(&home), m_rules(std::make_shared<const farm::Rules>(std::move(rules)))
    {
    }

    Result<farm::Farm> farmFor(const farm::Order& order) const;

    Home* m_home;
    std::shared_ptr<const farm::Rules> m_rules;
};

} // namespace petyard
