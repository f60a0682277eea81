#pragma once

#include <new>
#include <utility>
#include <variant>

#include "model/message.h"

namespace gw {

/// Why something could not be done.
struct Error {
    enum class Cause : std::uint8_t { BadInput, InputOutput, Cancelled, ChangedOnDisk };

    Message what;
    Count line = 0;  ///< from 1; 0 where the error has no line
    Cause cause = Cause::BadInput;

    static Error cancelled() { return {Message::tr("Cancelled."), 0, Cause::Cancelled}; }
    /// The place and the cause.
    Message message() const { return line > 0 ? Message::tr("Line %1: %2").with(line, what) : what; }
};

/// A value, or the error that stands in for it.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : content_(std::move(value)) {}
    Result(Error error) : content_(std::move(error)) {}

    explicit operator bool() const { return content_.index() == 0; }
    T& operator*() { return std::get<0>(content_); }
    const T& operator*() const { return std::get<0>(content_); }
    T* operator->() { return &std::get<0>(content_); }
    const T* operator->() const { return &std::get<0>(content_); }
    const Error& error() const { return std::get<1>(content_); }

private:
    std::variant<T, Error> content_;
};

/// What `work` returns, which must be able to hold an Error, or the Error for whatever it throws.
template <typename Work>
auto withoutExceptions(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return Error{Message::tr("There is not enough memory for this."), 0, Error::Cause::InputOutput};
    } catch (const std::exception& failure) {
        return Error{Message::tr("Something went wrong inside Gridwalk: %1").with(failure.what()), 0,
                     Error::Cause::InputOutput};
    } catch (...) {
        return Error{Message::tr("Something went wrong inside Gridwalk."), 0, Error::Cause::InputOutput};
    }
}

}  // namespace gw
