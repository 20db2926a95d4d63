/* Comes before a traced C or C++ program, and once more after it. It includes no header and keeps
   to C++98. The macros are used among the program's own, such as `#define int long long`. */

#ifndef PRUNERY_RECORDER
#define PRUNERY_RECORDER

#ifdef __cplusplus
extern "C" {
#endif

typedef long long prunery_long;
typedef void (*prunery_walker)(const void*);
enum { prunery_opaque, prunery_signed, prunery_unsigned, prunery_real, prunery_char, prunery_bool };
enum { prunery_most_rank = 5 };

/* Where a variable lies. In C, `sizes` are those of x, x[0] and so on, down to one item. */
struct prunery_shape {
  const void* address;
  prunery_walker walk;
  int kind, rank;
  prunery_long sizes[prunery_most_rank + 1];
};

/* What the woven program says as it runs. A place is a byte of the source. */
int prunery_enter(const char* function, int line);
void prunery_leave(int*);
void prunery_step(int line, int place);
void prunery_close(int place);
int prunery_watch(const char* name, int first_place, int last_place, int is_unset,
                  struct prunery_shape);
prunery_long prunery_aim(const char* name, int level, prunery_long index);
void prunery_give(struct prunery_shape);

/* What a walker says of a value: it is a list, or has members, or is a leaf with a text. */
void prunery_list(prunery_long length, int rank, int is_fixed, const void* list,
                  void (*walk_item)(const void*, prunery_long));
void prunery_member(const char* name, struct prunery_shape);
void prunery_scalar(int kind, int size, const void*);
void prunery_letters(const char*, prunery_long size, int is_array);
void prunery_open_text(const char*);
void prunery_text(const char*);
void prunery_close_text(const char*);
int prunery_has_room(void);

extern void (*prunery_streams)(long* unread, long* unwritten, int flushes);
static const struct prunery_shape prunery_no_shape = {0};

#define PRUNERY_ENTER(name, line) \
  __attribute__((cleanup(prunery_leave))) signed prunery_frame = prunery_enter(name, line);

#ifndef __cplusplus

#define PRUNERY_KIND(x)                                         \
  _Generic((x),                                                 \
      _Bool: prunery_bool,                                      \
      char: prunery_char,                                       \
      default: __builtin_classify_type(x) == 8 ? prunery_real   \
      : __builtin_classify_type(x) != 1        ? prunery_opaque \
      : _Generic((x),                                           \
              unsigned: 1,                                      \
              unsigned long: 1,                                 \
              unsigned long long: 1,                            \
              unsigned char: 1,                                 \
              unsigned short: 1,                                \
              default: 0)                                       \
          ? prunery_unsigned                                    \
          : prunery_signed)
#define PRUNERY_SHAPE(x, item, walk, rank, ...)                        \
  (struct prunery_shape) {                                             \
    (const void*)&(x), walk, PRUNERY_KIND(item), rank, { __VA_ARGS__ } \
  }
#define PRUNERY_AIM prunery_aim

#else
}

namespace prunery_walk {

/* Of two overloads that both fit, the one with the higher Choice is taken. */
template <int level>
struct Choice : Choice<level - 1> {};
template <>
struct Choice<0> {};
typedef Choice<5> Best;
template <unsigned long>
struct If {
  typedef void Fits;
};
template <class T>
const T& some();
#define PRUNERY_IF(expression) typename If<sizeof((expression), 0)>::Fits
#define PRUNERY_OFF_PATH __attribute__((noinline, cold))

template <class T>
PRUNERY_OFF_PATH void walk(const void*);
template <class T>
void part(const T& value) {
  walk<T>(&reinterpret_cast<const char&>(value));
}

template <class T, class = void>
struct Rank {
  enum { value = 0 };
};
template <class T, __SIZE_TYPE__ n>
struct Rank<T[n]> {
  enum { value = 1 + Rank<T>::value };
};
template <__SIZE_TYPE__ n>
struct Rank<char[n]> {
  enum { value = 0 };
};
template <class T>
struct Rank<T, PRUNERY_IF(some<T>().begin() + some<T>().size())> {
  enum { value = 1 + Rank<typename T::value_type>::value };
};

template <class T>
struct Kind {
  enum { value = __is_enum(T) ? prunery_signed : prunery_opaque };
};
#define PRUNERY_SCALAR(T, kind) \
  template <>                   \
  struct Kind<T> {              \
    enum { value = kind };      \
  };
#define PRUNERY_INTEGER(T) \
  PRUNERY_SCALAR(signed T, prunery_signed) PRUNERY_SCALAR(unsigned T, prunery_unsigned)
PRUNERY_INTEGER(char)
PRUNERY_INTEGER(short) PRUNERY_INTEGER(int) PRUNERY_INTEGER(long) PRUNERY_INTEGER(long long)
#ifdef __SIZEOF_INT128__
    PRUNERY_INTEGER(__int128)
#endif
        PRUNERY_SCALAR(float, prunery_real) PRUNERY_SCALAR(double, prunery_real)
            PRUNERY_SCALAR(long double, prunery_real) PRUNERY_SCALAR(char, prunery_char)
                PRUNERY_SCALAR(bool, prunery_bool)

                    template <class T>
                    void show(const T& value, Choice<0>) {
  prunery_scalar(Kind<T>::value, sizeof value, &reinterpret_cast<const char&>(value));
}

template <class T>
void walk_item(const void* list, prunery_long index) {
  part((*static_cast<const T*>(list))[index]);
}
template <class T, __SIZE_TYPE__ n>
void show(const T (&items)[n], Best) {
  prunery_list(n, Rank<T[n]>::value, 1, items, walk_item<T[n]>);
}
template <__SIZE_TYPE__ n>
void show(const char (&letters)[n], Best) {
  prunery_letters(letters, n, 1);
}
template <class T>
PRUNERY_IF(some<T>().begin() + some<T>().size())
show(const T& items, Choice<2>) {
  prunery_list(items.size(), Rank<T>::value, 0, &items, walk_item<T>);
}
template <class T>
PRUNERY_IF(some<T>().find_first_of('a'))
show(const T& text, Choice<3>) {
  prunery_letters((const char*)text.data(), text.size(), 0);
}
template <class T>
PRUNERY_IF(some<T>().prunery_members())
show(const T& record, Choice<4>) {
  record.prunery_members();
}

template <class T>
void show_pair(const T& pair, const char* open, const char* middle, const char* close) {
  prunery_open_text(open), part(pair.first), prunery_text(middle), part(pair.second);
  prunery_close_text(close);
}
template <class T>
PRUNERY_IF(some<typename T::second_type>())
show(const T& pair, Choice<1>) {
  show_pair(pair, "(", ", ", ")");
}

template <class T, class At>
void show_entry(At at, Choice<0>) {
  part(*at);
}
template <class T, class At>
PRUNERY_IF(some<typename T::mapped_type>())
show_entry(At at, Choice<1>) {
  show_pair(*at, "", ": ", "");
}
template <class T>
PRUNERY_IF(++const_cast<typename T::const_iterator&>(some<typename T::const_iterator>()))
show(const T& items, Choice<1>) {
  prunery_open_text("{");
  for (typename T::const_iterator at = items.begin(); at != items.end() && prunery_has_room();
       ++at) {
    if (at != items.begin()) prunery_text(", ");
    show_entry<T>(at, Best());
  }
  prunery_close_text("}");
}

/* A stack, a queue or a heap keeps its items in the protected member `c`. */
template <class T>
struct Opened : T {
  static const typename T::container_type& items(const T& adapter) { return adapter.*&Opened::c; }
};
template <class T>
PRUNERY_IF(some<typename T::container_type>())
show(const T& adapter, Choice<1>) {
  prunery_open_text(""), part(Opened<T>::items(adapter)), prunery_close_text("");
}
/* A bitset, and the number types of contest libraries. */
template <class T>
PRUNERY_IF(some<T>().test(some<T>().count()))
show(const T& bits, Choice<1>) {
  const char* comma = "";
  prunery_open_text("{");
  for (__SIZE_TYPE__ at = bits._Find_first(); at < bits.size() && prunery_has_room();
       at = bits._Find_next(at))
    prunery_text(comma), part(at), comma = ", ";
  prunery_close_text("}");
}
template <class T>
PRUNERY_IF(some<T>().val() % T::mod())
show(const T& number, Best) {
  part(number.val());
}

#if __cplusplus >= 201103L
template <int>
void get();
template <int at, class T>
void show_from(const T&, Choice<0>) {}
template <int at, template <class...> class Tuple, class... Parts>
typename If<sizeof(char[at < sizeof...(Parts) ? 1 : -1])>::Fits show_from(
    const Tuple<Parts...>& tuple, Choice<1>) {
  prunery_text(at == 0 ? "" : ", "), part(get<at>(tuple)), show_from<at + 1>(tuple, Best());
}
template <template <class...> class Tuple, class... Parts>
auto show(const Tuple<Parts...>& tuple, Choice<0>)
    -> decltype(void(tuple_cat(tuple)), void(get<0>(tuple))) {
  prunery_open_text("("), show_from<0>(tuple, Best()), prunery_close_text(")");
}
#endif

template <class T>
void walk(const void* value) {
  show(*static_cast<const T*>(value), Best());
}

template <class T>
prunery_shape shape_of(const T& value) {
  const prunery_shape shape = {
      &reinterpret_cast<const char&>(value), walk<T>, Kind<T>::value, 0, {sizeof value}};
  return shape;
}
/* For an array whose length is no constant, which no template takes. */
template <class T>
prunery_shape shape_of(const T& first, int rank, prunery_long a, prunery_long b, prunery_long c = 0,
                       prunery_long d = 0, prunery_long e = 0) {
  const prunery_shape shape = {
      &reinterpret_cast<const char&>(first), walk<T>, Kind<T>::value, rank, {a, b, c, d, e}};
  return shape;
}

template <class T>
const T& aim(const char* name, int level, const T& index) {
  if (+Kind<T>::value == prunery_signed || +Kind<T>::value == prunery_unsigned ||
      +Kind<T>::value == prunery_char) {
    prunery_long number = 0;
    __builtin_memcpy(&number, &reinterpret_cast<const char&>(index),
                     sizeof index < sizeof number ? sizeof index : sizeof number);
    prunery_aim(name, level, number);
  }
  return index;
}

}  // namespace prunery_walk

#define PRUNERY_AIM prunery_walk::aim
#endif

#elif defined _GLIBCXX_IOSTREAM

/* After `ios::sync_with_stdio(false)`, cin and cout have buffers of their own. */
#undef bool
#undef cin
#undef cout
#undef flush
#undef int
#undef long
struct prunery_buffer : std::streambuf {
  static void measure(long* unread, long* unwritten, int flushes) {
    if (flushes) std::cout.flush();
    std::streambuf *const prunery_in = std::cin.rdbuf(), *const prunery_out = std::cout.rdbuf();
    if (!prunery_in || !prunery_out) return;
    *unread = (prunery_in->*&prunery_buffer::egptr)() - (prunery_in->*&prunery_buffer::gptr)();
    for (char* prunery_at = (prunery_out->*&prunery_buffer::pbase)();
         prunery_at != (prunery_out->*&prunery_buffer::pptr)(); ++prunery_at) {
#ifdef _WIN32
      *unwritten += *prunery_at == '\n';
#endif
      ++*unwritten;
    }
  }
};
static const bool prunery_has_streams = (prunery_streams = prunery_buffer::measure);

#endif
