/* Runs the versions of a C or C++ program that follow it; see `program/batch.rs` for the protocol.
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
/* Waits for a job, and passes on the end of what it printed. */
static void cogwheel_report(void) {
    static char tail[16384];
    int status = 1;
    wait(&status);
    FILE *output = fopen("cogwheel-output.txt", "rb");
    if (fseek(output, -(long)sizeof tail, SEEK_END) != 0) rewind(output);
    fwrite(tail, 1, fread(tail, 1, sizeof tail, output), stdout);
    fclose(output);
    /* Truncating a file makes some file systems write it to the disk. */
    remove("cogwheel-output.txt");
    int is_endless = WIFEXITED(status) && WEXITSTATUS(status) == COGWHEEL_OUT_OF_FUEL;
    printf("\036%c%.*s\036", status == 0 ? 'F' : is_endless ? 'E' : 'C', COGWHEEL_BLOCKS, cogwheel_reached);
}
#endif

int main(void) {
    /* All of it is read first, since a child shares the place in the file. */
    static char jobs[1 << 22];
    char *next = jobs, *end = jobs + fread(jobs, 1, sizeof jobs - 1, stdin);
#ifndef _WIN32
    cogwheel_reached = (char *)mmap(0, COGWHEEL_BLOCKS, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
#endif
    while (next < end) {
        long version = strtol(next, &next, 10);
        cogwheel_fuel = strtol(next, &next, 10);
        size_t length = strtoul(next, &next, 10);
        remove("cogwheel-input.txt");
        FILE *input = fopen("cogwheel-input.txt", "wb");
        next += 1 + fwrite(next + 1, 1, length, input);
        fclose(input);
        fflush(stdout);
        memset(cogwheel_reached, '0', COGWHEEL_BLOCKS);
#ifndef _WIN32
        if (fork() != 0) {
            cogwheel_report();
            continue;
        }
        /* For a loop that burns no fuel, as in a library that has been given a wild size. */
        struct itimerval timer = {{0, 0}, {cogwheel_fuel / 200000, cogwheel_fuel % 200000 * 5}};
        setitimer(ITIMER_VIRTUAL, &timer, 0);
        if (!freopen("cogwheel-output.txt", "w", stdout)) return 1;
#endif
        return freopen("cogwheel-input.txt", "r", stdin) ? cogwheel_start(version) : 1;
    }
    return 0;
}
