#pragma once

#include <rocsparse/anysparse.h>
#include <rocsparse/rocsparse.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace anysparse::clients {

/// A failed call, with the library's message.
struct CallError : std::runtime_error {
    explicit CallError(rocsparse_status returned);

    rocsparse_status status;
};

/// Throws CallError unless `status` is success.
void check(rocsparse_status status);

/// Owns an object of the C interface, and converts to it.
template <class Pointer, auto destroy>
class Owned {
public:
    /// Calls `create(&object, arguments...)`.
    template <class Create, class... Argument>
    explicit Owned(Create* create, const Argument&... arguments) {
        Pointer object = nullptr;
        check(create(&object, arguments...));
        object_.reset(object);
    }

    operator Pointer() const { return object_.get(); }

private:
    struct Destroy {
        void operator()(Pointer object) const { destroy(object); }
    };
    std::unique_ptr<std::remove_pointer_t<Pointer>, Destroy> object_;
};

class Handle : public Owned<rocsparse_handle, rocsparse_destroy_handle> {
public:
    /// `backend` is as in anysparse.h: null for the default.
    explicit Handle(const char* backend = nullptr) : Owned(anysparse_create_handle, backend) {}

    anysparse_device_info device() const;

    /// The backend and the device, in one line for people.
    std::string describe() const;

    void synchronize() const { check(anysparse_synchronize(*this)); }
};

}  // namespace anysparse::clients
