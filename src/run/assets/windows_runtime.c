/* Linked into C and C++ programs on Windows, so that they read and crash as on a judge. */

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* STATUS_FATAL_APP_EXIT. The C library would exit with 3, as a program itself may. */
static void on_abort(int number) {
  (void)number;
  TerminateProcess(GetCurrentProcess(), 0x40000015);
}

/* Runs on the last page of the stack, where the usual handling has no room. */
static LONG CALLBACK on_exception(EXCEPTION_POINTERS *exception) {
  static const char words[] = "the program has overflowed its stack\n";
  DWORD sent;
  if (exception->ExceptionRecord->ExceptionCode == EXCEPTION_STACK_OVERFLOW) {
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), words, sizeof words - 1, &sent, 0);
    TerminateProcess(GetCurrentProcess(), EXCEPTION_STACK_OVERFLOW);
  }
  return EXCEPTION_CONTINUE_SEARCH;
}

/* Before any code of the program. If a call fails, the program runs as it would have without this file. */
__attribute__((constructor(100))) static void prunery_start(void) {
  _setmode(0, _O_BINARY);
  _set_error_mode(1); /* A failed assert() writes to standard error, and opens no window. */
  signal(SIGABRT, on_abort);
  AddVectoredExceptionHandler(1, on_exception);
}

/* The linker sends system("pause") here. */
int __wrap_system(const char *command) { return command == 0; }
