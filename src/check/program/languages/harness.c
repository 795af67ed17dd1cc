/* Runs the versions of a C or C++ program that follow it; see `program/harnessed.rs` for the protocol.
 * A version's globals cannot be reset, so each job gets a process of its own. */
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
static long cogwheel_fuel;
static char cogwheel_unshared[COGWHEEL_BLOCKS], *cogwheel_reached = cogwheel_unshared;

void cogwheel_burn(int block) {
    cogwheel_reached[block] = '1';
    if (--cogwheel_fuel < 0) _Exit(COGWHEEL_OUT_OF_FUEL);
}

int cogwheel_start(long version);

#ifndef _WIN32
static void cogwheel_wait_and_report(void) {
    int status = 1;
    wait(&status);
    int is_endless = WIFEXITED(status) && WEXITSTATUS(status) == COGWHEEL_OUT_OF_FUEL;
    printf("\n\036cogwheel %c%.*s\n", status == 0 ? 'F' : is_endless ? 'E' : 'C', COGWHEEL_BLOCKS, cogwheel_reached);
    fflush(stdout);
}
#endif

int main(void) {
    long version;
#ifndef _WIN32
    cogwheel_reached = (char *)mmap(0, COGWHEEL_BLOCKS, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
#endif
    while (scanf("%ld %ld%*[^\n]", &version, &cogwheel_fuel) == 2) {
        memset(cogwheel_reached, '0', COGWHEEL_BLOCKS);
#ifndef _WIN32
        if (fork() != 0) {
            cogwheel_wait_and_report();
            continue;
        }
        /* For a loop that burns no fuel, as in a library that has been given a wild size. */
        struct itimerval timer = {{0, 0}, {cogwheel_fuel / 200000, cogwheel_fuel % 200000 * 5}};
        setitimer(ITIMER_VIRTUAL, &timer, 0);
#endif
        return freopen("cogwheel-input.txt", "r", stdin) ? cogwheel_start(version) : 1;
    }
    return 0;
}
