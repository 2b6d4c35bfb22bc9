#include "farm/trade/Wire.h"

#include "farm/trade/TradeJson.h"

namespace petyard::farm {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Knock, version, invitation, name, membership)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Postbag, version, answered, outbox)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tidings, version, objection, market, member, history, outlook)

namespace {

/// The library would wrap a number that no int holds.
nlohmann::json parsedStrictly(const QByteArray& bytes)
{
    const auto check = [](int depth, nlohmann::json::parse_event_t, const nlohmann::json& value) {
        constexpr int deepest = 16;
        constexpr double largest = 2e9;
        if (depth > deepest || value.is_number_float() ||
            (value.is_number() && std::abs(value.get<double>()) > largest))
            throw std::range_error("out of range");
        return true;
    };
    return nlohmann::json::parse(bytes.begin(), bytes.end(), check);
}

} // namespace

template <typename Message>
QByteArray encoded(const Message& message)
{
    return QByteArray::fromStdString(nlohmann::json(message).dump());
}

template <typename Message>
std::optional<Message> decoded(const QByteArray& json)
{
    try {
        return parsedStrictly(json).get<Message>();
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

std::optional<int> versionOf(const QByteArray& json)
{
    try {
        return parsedStrictly(json).at("version").get<int>();
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

template QByteArray encoded(const Knock&);
template std::optional<Knock> decoded(const QByteArray&);
template QByteArray encoded(const Postbag&);
template std::optional<Postbag> decoded(const QByteArray&);
template QByteArray encoded(const Tidings&);
template std::optional<Tidings> decoded(const QByteArray&);
template QByteArray encoded(const Entry&);
template std::optional<Entry> decoded(const QByteArray&);
template QByteArray encoded(const Member&);
template std::optional<Member> decoded(const QByteArray&);
template QByteArray encoded(const Offer&);
template std::optional<Offer> decoded(const QByteArray&);
template QByteArray encoded(const Exchange&);
template std::optional<Exchange> decoded(const QByteArray&);

} // namespace petyard::farm
