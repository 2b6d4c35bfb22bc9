#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace petyard {

/// Why something was refused, in words for the user.
struct Error {
    QString message;
    /// Otherwise a refusal means that nothing has changed.
    bool isOutcomeUnknown = false;
};

/// A value, or the reason why there is none.
template <typename T, typename E = Error>
class [[nodiscard]] Result {
public:
    Result(T value) : m_state(std::move(value)) {}
    Result(E error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &std::get<0>(m_state); }
    const T* operator->() const { return &std::get<0>(m_state); }
    const E& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, E> m_state;
};

struct Done {};
using Status = Result<Done>;

} // namespace petyard
