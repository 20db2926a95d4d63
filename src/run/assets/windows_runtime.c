/* Linked into C and C++ programs on Windows, so that they read and crash as on a judge, and so that
   one process can run them many times. */

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { page_bytes = 4096, most_endings = 256 };
/* Looking over more memory than this takes as long as starting a process. */
enum { most_pages = (64 << 20) / page_bytes };

/* Shared with Prunery: windows/rewinder.hpp has its twin. */
struct board {
  DWORD thread, status;
  char variables[4000]; /* Each ends with a zero byte, and an empty one ends all. */
};

/* Set before the memory is saved. */
static struct board *board;
/* Put back with the rest of the memory. */
static void (*endings[most_endings])(void);
static int ending_count, has_faulted;

/* STATUS_FATAL_APP_EXIT. The C library would exit with 3, as a program itself may. */
static void on_abort(int number) {
  (void)number;
  TerminateProcess(GetCurrentProcess(), 0x40000015);
}

/* Runs on the last page of the stack, where the usual handling has no room. */
static LONG CALLBACK on_exception(EXCEPTION_POINTERS *exception) {
  static const char words[] = "the program has overflowed its stack\n";
  const DWORD code = exception->ExceptionRecord->ExceptionCode;
  DWORD sent;
  if (code >> 28 == 0xC) has_faulted = 1;
  if (code == EXCEPTION_STACK_OVERFLOW) {
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), words, sizeof words - 1, &sent, 0);
    TerminateProcess(GetCurrentProcess(), EXCEPTION_STACK_OVERFLOW);
  }
  return EXCEPTION_CONTINUE_SEARCH;
}

/* The linker sends these here. In a process that is rewound, a run ends with its thread. */

int __real_atexit(void (*)(void));
void __real_exit(int);
void __real__exit(int);

int __wrap_atexit(void (*ending)(void)) {
  if (board == NULL) return __real_atexit(ending);
  if (ending_count == most_endings) on_abort(0);
  endings[ending_count++] = ending;
  return 0;
}

/* After a fault, a lock of the C library may still be held. */
void __wrap__exit(int status) {
  if (board == NULL || has_faulted || board->thread != GetCurrentThreadId()) __real__exit(status);
  ExitThread(status);
}

void __wrap_exit(int status) {
  if (board == NULL) __real_exit(status);
  while (ending_count > 0) endings[--ending_count]();
  fflush(NULL);
  __wrap__exit(status);
}

int __wrap_system(const char *command) { return command == 0; }

/* Windows cannot copy a process, so each run gets a new thread, which has a clean stack and its own
   rand() and strtok(). After it, the program's variables are put back and its streams reopened. */

extern IMAGE_DOS_HEADER __ImageBase;
void __do_global_ctors(void);
int main(int, char **, char **);

struct page {
  char *place;
  const char *saved;
};

static void *allocate(size_t bytes) {
  void *memory = VirtualAlloc(NULL, bytes, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
  if (memory == NULL) on_abort(0);
  return memory;
}

/* Those that the program can write to. The last has no place. */
static struct page *save_pages(void) {
  char *const image = (char *)&__ImageBase;
  IMAGE_NT_HEADERS *const headers = (IMAGE_NT_HEADERS *)(image + __ImageBase.e_lfanew);
  const IMAGE_SECTION_HEADER *section = IMAGE_FIRST_SECTION(headers);
  const IMAGE_SECTION_HEADER *const end = section + headers->FileHeader.NumberOfSections;
  struct page *const pages = allocate((most_pages + 1) * sizeof *pages), *page = pages;
  const char *const zeros = allocate(page_bytes);
  DWORD offset;
  if (headers->OptionalHeader.SizeOfImage / page_bytes > most_pages) on_abort(0);
  for (; section < end; ++section) {
    if (!(section->Characteristics & IMAGE_SCN_MEM_WRITE)) continue;
    for (offset = 0; offset < section->Misc.VirtualSize; offset += page_bytes, ++page) {
      page->place = image + section->VirtualAddress + offset;
      page->saved = memcmp(page->place, zeros, page_bytes) == 0
                        ? zeros
                        : memcpy(allocate(page_bytes), page->place, page_bytes);
    }
  }
  return pages;
}

static void restore_pages(const struct page *page) {
  for (; page->place != NULL; ++page) {
    if (memcmp(page->place, page->saved, page_bytes) != 0)
      memcpy(page->place, page->saved, page_bytes);
  }
}

static DWORD WINAPI run_once(void *unused) {
  static char *words[] = {"program", NULL};
  (void)unused;
  board->thread = GetCurrentThreadId();
  __do_global_ctors();
  __wrap_exit(main(1, words, words + 1));
  return 0;
}

static void reopen(FILE *stream, const char *mode, int kept) {
  if (freopen("NUL", mode, stream) == NULL || _dup2(kept, _fileno(stream)) != 0) on_abort(0);
}

/* The text has three handles: the board, the event that starts a run, and the one that ends it. */
static void serve_runs(char *text) {
  const HANDLE mapping = (HANDLE)(ULONG_PTR)strtoul(text, &text, 10);
  const HANDLE start = (HANDLE)(ULONG_PTR)strtoul(text, &text, 10);
  const HANDLE done = (HANDLE)(ULONG_PTR)strtoul(text, &text, 10);
  const int kept[] = {_dup(0), _dup(1), _dup(2)};
  const struct page *pages;
  if ((board = MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, 0)) == NULL) on_abort(0);
  for (pages = save_pages(); WaitForSingleObject(start, INFINITE) == WAIT_OBJECT_0;) {
    const char *variable;
    HANDLE thread;
    for (variable = board->variables; *variable != '\0'; variable += strlen(variable) + 1)
      _putenv(variable);
    thread = CreateThread(NULL, 0, run_once, NULL, 0, NULL);
    if (thread == NULL || WaitForSingleObject(thread, INFINITE) != WAIT_OBJECT_0) break;
    GetExitCodeThread(thread, &board->status);
    CloseHandle(thread);
    _fcloseall();
    reopen(stdin, "r", kept[0]);
    reopen(stdout, "w", kept[1]);
    reopen(stderr, "w", kept[2]);
    SetEvent(done);
    restore_pages(pages);
  }
  on_abort(0);
}

/* Before any code of the program. If a call fails, the program runs as it would have without this file. */
__attribute__((constructor(100))) static void prunery_start(void) {
  char *const handles = getenv("PRUNERY_ORIGINAL");
  _setmode(0, _O_BINARY);
  signal(SIGABRT, on_abort);
  if (board != NULL) return;
  _set_error_mode(1); /* A failed assert() writes to standard error, and opens no window. */
  AddVectoredExceptionHandler(1, on_exception);
  if (handles != NULL) serve_runs(handles);
}
