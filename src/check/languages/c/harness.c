/* Runs the versions of a C or C++ program that follow it; see `batching.rs` for the protocol.
 * A version's globals cannot be reset, so each job gets a process of its own. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef _WIN32
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

enum { COGWHEEL_BLOCKS = 256, COGWHEEL_OUT_OF_FUEL = 99 };
static long cogwheel__fuel;
/* A digit for each block, and one for whether anything was refused. */
static char cogwheel__unshared[COGWHEEL_BLOCKS + 1], *cogwheel__reached = cogwheel__unshared;

static void cogwheel__note_refusal(void) {
    if (errno == EACCES || errno == EPERM) cogwheel__reached[COGWHEEL_BLOCKS] = '1';
}

/* A file that could not be opened is often read all the same. */
static void cogwheel__crash(int number) {
    cogwheel__note_refusal();
    _Exit(number);
}

void cogwheel__burn(int block) {
    cogwheel__reached[block] = '1';
    cogwheel__note_refusal();
    if (--cogwheel__fuel < 0) _Exit(COGWHEEL_OUT_OF_FUEL);
}

/* Destroying every version's globals can take longer than a hundred jobs. */
void cogwheel__end(int status) {
    cogwheel__note_refusal();
    fflush(0);
    _Exit(status);
}

int cogwheel__start(long version);

#ifndef _WIN32
static void cogwheel__wait_and_report(void) {
    int status = 1;
    wait(&status);
    int is_endless = WIFEXITED(status) && WEXITSTATUS(status) == COGWHEEL_OUT_OF_FUEL;
    printf("\n\036cogwheel %c%.*s\n", status == 0 ? 'F' : is_endless ? 'E' : 'C', COGWHEEL_BLOCKS + 1, cogwheel__reached);
    fflush(stdout);
}
#endif

int main(void) {
    long version;
#ifndef _WIN32
    cogwheel__reached = (char *)mmap(0, COGWHEEL_BLOCKS + 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
#endif
    while (scanf("%ld %ld%*[^\n]", &version, &cogwheel__fuel) == 2) {
        memset(cogwheel__reached, '0', COGWHEEL_BLOCKS + 1);
#ifndef _WIN32
        if (fork() != 0) {
            cogwheel__wait_and_report();
            continue;
        }
        /* For a loop that burns no fuel, as in a library that has been given a wild size. */
        struct itimerval timer = {{0, 0}, {cogwheel__fuel / 200000, cogwheel__fuel % 200000 * 5}};
        setitimer(ITIMER_VIRTUAL, &timer, 0);
#endif
        signal(SIGSEGV, cogwheel__crash);
        atexit(cogwheel__note_refusal);
        return freopen("cogwheel-input.txt", "r", stdin) ? cogwheel__start(version) : 1;
    }
    return 0;
}
