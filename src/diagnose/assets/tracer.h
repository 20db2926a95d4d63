/* Comes before a woven program. It counts how often each clause runs, ends a run that takes too
   many steps, and says which variant is chosen. It includes no header, since any name in one might
   clash with the program's. */

#define PRUNERY_QUOTED(text) #text
#define PRUNERY_SYMBOL(prefix, name) __asm__(PRUNERY_QUOTED(prefix) name)
#define PRUNERY_FROM_LIBRARY(name) PRUNERY_SYMBOL(__USER_LABEL_PREFIX__, name)

extern char *prunery_getenv(const char *) PRUNERY_FROM_LIBRARY("getenv");
extern int prunery_atoi(const char *) PRUNERY_FROM_LIBRARY("atoi");
extern int prunery_create(const char *, int) PRUNERY_FROM_LIBRARY("creat");
extern long prunery_write(int, const char *, unsigned long) PRUNERY_FROM_LIBRARY("write");
extern int prunery_close(int) PRUNERY_FROM_LIBRARY("close");
extern void prunery_exit(int) PRUNERY_FROM_LIBRARY("_exit");
extern void *prunery_signal(int, void (*)(int)) PRUNERY_FROM_LIBRARY("signal");

static int prunery_variant, prunery_steps_left, prunery_depth, prunery_most_depth;
static int prunery_hits[PRUNERY_CLAUSES + 1];
static char *prunery_lowest_frame;

static char *prunery_put(char *at, int number) {
  if (number >= 10) at = prunery_put(at, number / 10) - 1;
  at[0] = (char)('0' + number % 10);
  at[1] = ' ';
  return at + 2;
}

/* The steps left and the depth; for the original also each clause that ran, with its count. */
__attribute__((destructor)) static void prunery_report(void) {
  static char text[20 * PRUNERY_CLAUSES + 30];
  char *at = prunery_put(prunery_put(text, prunery_steps_left), prunery_depth);
  const int file = prunery_create("prunery-trace", 0600);
  int clause;
  for (clause = 0; clause < PRUNERY_CLAUSES && prunery_variant == 0; ++clause) {
    if (prunery_hits[clause] > 0) at = prunery_put(prunery_put(at, clause), prunery_hits[clause]);
  }
  prunery_write(file, text, (unsigned long)(at - text));
  prunery_close(file);
}

static void prunery_stop(int status) {
  prunery_report();
  prunery_exit(100 + status);
}

#ifdef __linux__
extern int prunery_set_limit(int, const unsigned long *) PRUNERY_FROM_LIBRARY("setrlimit");
extern char prunery_data_start __asm__("__data_start"), prunery_data_end __asm__("_end");

/* A variant may ask for gigabytes, and fill them before the runner next looks. */
static void prunery_limit_heap(unsigned long kb) {
  enum { data_limit = 2 };
  unsigned long bytes[2];
  bytes[0] = bytes[1] = kb * 1024 + (unsigned long)(&prunery_data_end - &prunery_data_start);
  prunery_set_limit(data_limit, bytes);
}

extern int prunery_set_timer(int, const long *, long *) PRUNERY_FROM_LIBRARY("setitimer");

static void prunery_time_is_up(int signal) {
  prunery_steps_left = 0;
  prunery_stop(signal);
}

/* Time that goes to the library takes no steps, and a run that is killed leaves no counts. */
static void prunery_limit_time(long ms) {
  enum { cpu_timer = 2, its_signal = 27 };
  long interval_and_value[4] = {0};
  interval_and_value[2] = ms / 1000;
  interval_and_value[3] = ms % 1000 * 1000;
  prunery_signal(its_signal, prunery_time_is_up);
  prunery_set_timer(cpu_timer, interval_and_value, 0);
}
#else
#define prunery_limit_heap(kb)
#define prunery_limit_time(ms)
#endif

__attribute__((constructor(101))) static void prunery_start(void) {
  enum { illegal_instruction = 4, aborted = 6, bad_division = 8, bad_address = 11 };
  prunery_variant = prunery_atoi(prunery_getenv("PRUNERY_VARIANT"));
  prunery_steps_left = prunery_atoi(prunery_getenv("PRUNERY_STEPS"));
  prunery_most_depth = prunery_atoi(prunery_getenv("PRUNERY_DEPTH"));
  prunery_lowest_frame = (char *)-1;
  if (prunery_variant != 0) prunery_limit_heap(prunery_atoi(prunery_getenv("PRUNERY_HEAP_KB")));
  if (prunery_variant == 0) prunery_limit_time(prunery_atoi(prunery_getenv("PRUNERY_MS")));
  prunery_signal(illegal_instruction, prunery_stop);
  prunery_signal(aborted, prunery_stop);
  prunery_signal(bad_division, prunery_stop);
  prunery_signal(bad_address, prunery_stop);
}

/* The stack reaches a new low about once for each level of the deepest recursion. */
static void prunery_hit(int clause) {
  char *frame = (char *)__builtin_frame_address(0);
  ++prunery_hits[clause];
  if (frame < prunery_lowest_frame) {
    prunery_lowest_frame = frame;
    if (++prunery_depth > prunery_most_depth) prunery_steps_left = 1;
  }
  if (--prunery_steps_left <= 0) prunery_stop(0);
}

/* For constexpr functions, which the compiler may run itself. */
#define prunery_constexpr_variant (__builtin_is_constant_evaluated() ? 0 : prunery_variant)
#define prunery_constexpr_hit(clause) \
  (__builtin_is_constant_evaluated() ? (void)0 : prunery_hit(clause))
