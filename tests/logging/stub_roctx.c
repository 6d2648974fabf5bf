// Stands in for a profiler's marker library, and prints what it is told.

#include <stdio.h>

int roctxRangePushA(const char* name) {
    return fprintf(stderr, "push %s\n", name);
}

int roctxRangePop(void) {
    return fputs("pop\n", stderr);
}
