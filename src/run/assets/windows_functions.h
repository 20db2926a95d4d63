/* What the libraries of Dev-C++ and Visual Studio have beyond the standard. A program gets only the
   parts that the compiler has missed in it, since it may define the others itself. */

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#ifdef PRUNERY_NEEDS_gets
#ifdef __cplusplus
extern "C"
#endif
char *gets(char *);
#endif

#ifdef PRUNERY_NEEDS_gets_s
static char *prunery_gets(char *line, size_t room) {
  if (!fgets(line, (int)room, stdin)) return 0;
  line[strcspn(line, "\n")] = 0;
  return line;
}
#define PRUNERY_GETS(line, room, ...) prunery_gets(line, room)
#define gets_s(...) PRUNERY_GETS(__VA_ARGS__, 0x7fffffff, 0)
#endif

#ifdef PRUNERY_NEEDS_scanf_s
/* One conversion at a time, since %s, %c and %[ are followed by a size that scanf does not take. */
static int scanf_s(const char *format, ...) {
  va_list targets;
  int done = 0;
  va_start(targets, format);
  while (*format) {
    char piece[300];
    const char *end = format + strcspn(format, "%");
    int stores = *end == '%' && end[1] != '*' && end[1] != '%', is_text, taken = -1, result;
    if (*end) end += 1 + strspn(end + 1, "*0123456789hlLjzt");
    is_text = *end == 's' || *end == 'c' || *end == '[';
    if (*end == '[') end += end[1] == '^' ? 3 : 2, end += strcspn(end, "]");
    if (*end) ++end;
    snprintf(piece, sizeof piece, "%.*s%%n", (int)(end - format), format);
    result = stores ? scanf(piece, va_arg(targets, void *), &taken) : scanf(piece, &taken);
    if (stores && is_text) (void)va_arg(targets, unsigned);
    if (result == EOF && done == 0) done = EOF;
    if (taken < 0) break;
    done += stores;
    format = end;
  }
  va_end(targets);
  return done;
}
#endif

#ifdef PRUNERY_NEEDS_printf_s
#define printf_s printf
#endif

#ifdef PRUNERY_NEEDS_sprintf_s
#define sprintf_s snprintf
#endif

#ifdef PRUNERY_NEEDS_strcpy_s
#define PRUNERY_LAST(first, second, last, ...) last
#define strcpy_s(to, ...) strcpy(to, PRUNERY_LAST(0, __VA_ARGS__, __VA_ARGS__, 0))
#endif

#ifdef PRUNERY_NEEDS_strrev
static char *prunery_strrev(char *text) {
  size_t left = 0, right = strlen(text);
  for (; left + 1 < right; ++left, --right) {
    const char kept = text[left];
    text[left] = text[right - 1];
    text[right - 1] = kept;
  }
  return text;
}
#define strrev prunery_strrev
#define _strrev prunery_strrev
#endif

#ifdef PRUNERY_NEEDS_strupr
static char *prunery_strupr(char *text) {
  char *at = text;
  for (; *at; ++at) *at -= *at >= 'a' && *at <= 'z' ? 'a' - 'A' : 0;
  return text;
}
#define strupr prunery_strupr
#define _strupr prunery_strupr
#endif

#ifdef PRUNERY_NEEDS_strlwr
static char *prunery_strlwr(char *text) {
  char *at = text;
  for (; *at; ++at) *at += *at >= 'A' && *at <= 'Z' ? 'a' - 'A' : 0;
  return text;
}
#define strlwr prunery_strlwr
#define _strlwr prunery_strlwr
#endif

#ifdef PRUNERY_NEEDS_stricmp
#include <strings.h>
#define stricmp strcasecmp
#define _stricmp strcasecmp
#endif

#ifdef PRUNERY_NEEDS_itoa
static char *prunery_itoa(int number, char *text, unsigned base) {
  const int is_negative = base == 10 && number < 0;
  const unsigned size = is_negative ? 0u - (unsigned)number : (unsigned)number;
  unsigned rest = size;
  char *end = text + is_negative;
  *text = '-';
  do ++end; while (rest /= base);
  *end = 0;
  rest = size;
  do *--end = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base]; while (rest /= base);
  return text;
}
#define itoa prunery_itoa
#define _itoa prunery_itoa
#endif

#ifdef PRUNERY_NEEDS_max
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif

#ifdef PRUNERY_NEEDS_min
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
