#pragma once

#include "device/search.hpp"

namespace anysparse {

/// One thread's walk through the keys that two strictly ascending lists share. It marks those of a
/// window at a time, so that the work of a short list is done before its results are needed.
class CommonKeys {
public:
    /// Positions in the two arrays of keys.
    struct Pair {
        int left, right;
    };

    CommonKeys() = default;
    DEVICE CommonKeys(Pair first, Pair last) : next_(first), last_(last) {}

    DEVICE int marked() const { return __builtin_popcountll(left_marks_); }

    /// If so, no key is left. If not, there may still be none.
    DEVICE bool exhausted() const { return !left_marks_ && !has_unread(); }

    /// Unless some keys are marked, goes on until some are or a list ends.
    DEVICE void mark(const i32* left_keys, const i32* right_keys) {
        while (!left_marks_ && has_unread())
            mark_window(left_keys, right_keys);
    }

    /// The lowest marked key.
    DEVICE Pair take() {
        const Pair found{origin_.left + __builtin_ctzll(left_marks_),
                         origin_.right + __builtin_ctzll(right_marks_)};
        left_marks_ &= left_marks_ - 1;
        right_marks_ &= right_marks_ - 1;
        return found;
    }

private:
    static constexpr int window = 64;

    DEVICE bool has_unread() const { return next_.left < last_.left && next_.right < last_.right; }

    DEVICE static int seek(const i32* keys, int first, int last, i32 key) {
        return partition_point(first, last, [&](int k) { return keys[k] < key; });
    }

    DEVICE void mark_window(const i32* left_keys, const i32* right_keys) {
        const int lefts = last_.left - next_.left, rights = last_.right - next_.right;
        if (lefts > window)
            next_.left = seek(left_keys, next_.left, last_.left, right_keys[next_.right]);
        if (rights > window && has_unread())
            next_.right = seek(right_keys, next_.right, last_.right, left_keys[next_.left]);
        // Where one list is much the longer, searching it beats reading it.
        const int longer = max(lefts, rights);
        const int span = longer > window && longer / 16 > min(lefts, rights) ? 1 : window;
        const Pair end{min(last_.left - next_.left, span), min(last_.right - next_.right, span)};
        origin_ = next_;
        Pair at{0, 0};
        while (at.left < end.left && at.right < end.right) {
            const i32 left = left_keys[origin_.left + at.left];
            const i32 right = right_keys[origin_.right + at.right];
            if (left == right) {
                left_marks_ |= u64{1} << at.left;
                right_marks_ |= u64{1} << at.right;
            }
            at.left += left <= right;
            at.right += right <= left;
        }
        next_ = {origin_.left + at.left, origin_.right + at.right};
    }

    Pair next_{}, last_{}, origin_{};
    u64 left_marks_ = 0, right_marks_ = 0;
};

}  // namespace anysparse
