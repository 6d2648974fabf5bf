#pragma once

#include <type_traits>

// Lists of types. One list names the variants of a kernel for every backend, and the same lists
// drive the run-time dispatch of the generic interface.
namespace anysparse {

template <class... T>
struct List {};

namespace lists {

template <class... A, class... B>
List<A..., B...> operator+(List<A...>, List<B...>);

template <class... Lists>
using Concat = decltype((List<>{} + ... + Lists{}));

/// A choice that is itself a list stands for several arguments that go together.
template <class T>
struct Arguments {
    using type = List<T>;
};
template <class... T>
struct Arguments<List<T...>> {
    using type = List<T...>;
};

template <template <class...> class Template, class Chosen, class... Axes>
struct Product;

template <template <class...> class Template, class... Chosen>
struct Product<Template, List<Chosen...>> {
    using type = List<Template<Chosen...>>;
};

template <template <class...> class Template, class Chosen, class... Choices, class... Axes>
struct Product<Template, Chosen, List<Choices...>, Axes...> {
    using type =
        Concat<typename Product<Template, Concat<Chosen, typename Arguments<Choices>::type>,
                                Axes...>::type...>;
};

}  // namespace lists

using lists::Concat;

/// `Template<a, b, ...>` for every way to take one choice from each axis.
template <template <class...> class Template, class... Axes>
using Each = typename lists::Product<Template, List<>, Axes...>::type;

}  // namespace anysparse
