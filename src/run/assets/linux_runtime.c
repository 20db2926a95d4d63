/* Linked into C and C++ programs on Linux. A student may name a function read or fork, so this
   file calls the kernel directly. */

#define _GNU_SOURCE
#include <signal.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { copy_socket = 3, page_bytes = 4096 };

extern char __bss_start[], _end[];

static int is_original(char **environment) {
  const char *mark = "PRUNERY_ORIGINAL=1";
  const char *first = environment[0];
  if (first == NULL) return 0;
  while (*mark != '\0' && *mark == *first) ++mark, ++first;
  return *mark == *first;
}

static char *after(char *text) {
  while (*text++ != '\0') continue;
  return text;
}

/* An order has new values for the last words and for the variables that follow the mark: a byte
   that counts those words, and then all the values, each ended by a zero byte. */
static void take_order(char **end_of_words, char **environment, char *next, const char *end) {
  char **word = end_of_words - *next++;
  for (; word < end_of_words; next = after(next)) *word++ = next;
  *environment++ = "PRUNERY_ORIGINAL=0";
  for (; next < end; next = after(next)) *environment++ = next;
}

/* Large global tables that every run fills, such as `vector<int> next[200005]`, cost far more in
   page faults than a small input does in work. Huge pages spare most of those. They are asked for
   only if a third of that memory is used anyway, so they add little to it. */
static void adapt_pages(long faults) {
  enum { runs_seen = 4, fewest_worth_it = 700 };
  static long runs, fewest;
  const long start = (long)__bss_start & -(long)page_bytes, bytes = (long)_end - start;
  if (runs++ == 0 || faults < fewest) fewest = faults;
  if (runs == runs_seen && fewest >= fewest_worth_it && 3 * fewest * page_bytes >= bytes)
    syscall(SYS_madvise, start, bytes, MADV_HUGEPAGE);
}

/* If Prunery started this process as an original, it forks once for each order, and reports how
   the copy ended. Only the copies return. It runs before any constructor, so each copy starts
   with nothing read, printed or set up. */
static void serve_copies(int count, char **words, char **environment) {
  static char order[4096];
  if (!is_original(environment)) return;
  for (;;) {
    struct {
      int wait_status, left_processes;
      struct rusage usage;
    } report;
    const long size = syscall(SYS_read, copy_socket, order, sizeof order);
    const long copy = size > 0 ? syscall(SYS_clone, (long)SIGCHLD, 0L, 0L, 0L, 0L) : -1;
    if (copy == 0) {
      syscall(SYS_close, copy_socket);
      take_order(words + count, environment, order, order + size);
      return;
    }
    if (copy < 0 || syscall(SYS_wait4, copy, &report.wait_status, 0, &report.usage) != copy) break;
    report.left_processes = syscall(SYS_wait4, -1L, NULL, WNOHANG | __WALL, NULL) >= 0;
    if (syscall(SYS_write, copy_socket, &report, sizeof report) < 0) break;
    adapt_pages(report.usage.ru_minflt);
  }
  syscall(SYS_exit_group, 1);
}

__attribute__((used, section(".preinit_array"))) static void (*const start)(int, char **, char **) =
    serve_copies;

/* A null pointer from malloc would otherwise show only as a crash. */
static void *noted(void *memory, int was_wanted) {
  static const char note[] = "prunery: an allocation failed\n";
  if (memory == NULL && was_wanted) syscall(SYS_write, STDERR_FILENO, note, sizeof note - 1);
  return memory;
}

void *__real_malloc(size_t);
void *__real_calloc(size_t, size_t);
void *__real_realloc(void *, size_t);

void *__wrap_malloc(size_t size) { return noted(__real_malloc(size), size > 0); }
void *__wrap_calloc(size_t count, size_t size) {
  return noted(__real_calloc(count, size), count > 0 && size > 0);
}
void *__wrap_realloc(void *old, size_t size) { return noted(__real_realloc(old, size), size > 0); }

/* The linker sends system("pause") here. */
int __wrap_system(const char *command) { return command == 0; }
