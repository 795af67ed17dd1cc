/* What a recorded C or C++ program is given. It includes nothing that could clash with its names. */
typedef void (*cogwheel__shower)(const void *);

int cogwheel__at(int line);
int cogwheel__enter(void);
void cogwheel__leave(int *frame);
/* After `first` come a count and a stride for each of two dimensions, or zeros. */
int cogwheel__see(const char *name, cogwheel__shower show, const void *first, long rows, long row, long items, long item);
void cogwheel__forget(int *place);
void cogwheel__write(const char *text);
void cogwheel__number(long long number);
void cogwheel__letters(const char *letters, long count);
cogwheel__shower cogwheel__integer_shower(long size, int is_char);
extern long cogwheel__width;

#define COGWHEEL_JOIN(a, b) a##b
#define COGWHEEL_GUARD(count, end) int COGWHEEL_JOIN(cogwheel__, count) __attribute__((cleanup(end)))
#define COGWHEEL_ENTER COGWHEEL_GUARD(__COUNTER__, cogwheel__leave) = cogwheel__enter();
#define COGWHEEL_DIMENSION(array) sizeof(array) / sizeof((array)[0]), sizeof((array)[0])
#define COGWHEEL_SEE(name, first, ...) \
    COGWHEEL_GUARD(__COUNTER__, cogwheel__forget) = cogwheel__see(name, COGWHEEL_SHOWER(first), &(first), __VA_ARGS__);

#ifndef __cplusplus
#define COGWHEEL_SHOWER(value) \
    cogwheel__integer_shower(__builtin_classify_type(value) <= 4 ? sizeof(value) : 0, \
                            __builtin_types_compatible_p(__typeof__(value), char))
#else
#include <type_traits>
#define COGWHEEL_SHOWER(value) cogwheel__::shower_of(value)

namespace cogwheel__ {
template <class T> void show(const T &value);

/* The overload with the highest rank that suits a type is taken. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class Items> void show_all(const Items &items) {
    long count = 0;
    cogwheel__write("[");
    for (const auto &item : items) {
        if (count == cogwheel__width) break;
        cogwheel__write(count++ ? "," : "");
        show(item);
    }
    cogwheel__write("]");
}

template <class T> auto show(const T &own, Rank<6>) -> decltype(own.cogwheel__show()) { own.cogwheel__show(); }
template <class T> auto show(const T &text, Rank<5>) -> decltype(void(text.c_str())) { cogwheel__letters(text.c_str(), text.size()); }
template <class T> auto show(const T &items, Rank<4>) -> decltype(void(items.begin())) { show_all(items); }
template <class T> auto show(const T &pair, Rank<3>) -> decltype(void(pair.second)) {
    cogwheel__write("["), show(pair.first), cogwheel__write(","), show(pair.second), cogwheel__write("]");
}
template <class T> auto show(const T &bits, Rank<2>) -> decltype(void(bits.test(0))) {
    cogwheel__write("[");
    for (long i = 0; i < (long)bits.size() && i < cogwheel__width; i++) cogwheel__write(i ? "," : ""), cogwheel__number(bits[i]);
    cogwheel__write("]");
}
template <class T> auto show(const T &queue, Rank<1>) -> decltype(void(sizeof(typename T::container_type))) {
    struct Opened : T {
        static const auto &items(const T &adapter) { return adapter.*&Opened::c; }
    };
    show_all(Opened::items(queue));
}
template <class T> void show(const T &value, Rank<0>) {
    if constexpr (std::is_array_v<T>) show_all(value);
    else if constexpr (std::is_same_v<T, char>) cogwheel__letters(&value, 1);
    /* A `bool` that was never set may hold any byte. */
    else if constexpr (std::is_same_v<T, bool>) cogwheel__number(*(const unsigned char *)&value);
    else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) cogwheel__number((long long)value);
    else cogwheel__write("null");
}
template <class T> void show(const T &value) { show(value, Rank<6>()); }

template <class T> cogwheel__shower shower_of(const T &) {
    return [](const void *value) { show(*(const T *)value); };
}
}
#endif
