#pragma once

#include "api/dispatch.hpp"
#include "ops/primitives/scale.hpp"

namespace anysparse::api {

/// A scalar argument whose type may differ from the compute type T. In device pointer mode the
/// converted value lives in stream-ordered memory, so keep this object until the work is queued.
template <class T, class Given = ComputeValues>
class ConvertedScalar {
public:
    ConvertedScalar(Context& ctx, const void* address, rocsparse_datatype type) {
        dispatch<Given>(std::tuple{type}, [&]<class From> {
            const auto* from = static_cast<const From*>(address);
            if (!ctx.device_scalars) {
                scalar_ = Scalar<T>::of(convert<T>(*from));
            } else if constexpr (std::is_same_v<From, T>) {
                scalar_ = Scalar<T>::at(from);
            } else {
                converted_ = ctx.temporary<T>(1);
                ops::convert_scalar(ctx, from, converted_.get());
                scalar_ = Scalar<T>::at(converted_.get());
            }
        });
    }

    Scalar<T> get() const { return scalar_; }

private:
    Scalar<T> scalar_ = Scalar<T>::of({});
    Temporary<T> converted_;
};

}  // namespace anysparse::api
