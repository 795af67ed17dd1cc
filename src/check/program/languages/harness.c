/* Runs the versions of a C or C++ program that follow it; see `repair/batch.rs` for the protocol.
 * A version's globals cannot be reset, so each job gets a process of its own. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

static long cogwheel_fuel;
void cogwheel_burn(void) {
    if (--cogwheel_fuel < 0) _Exit(99);
}

int cogwheel_start(long version);

/* Passes on the end of what a job printed, and says whether that ends as it should. */
static int cogwheel_report(int has_finished, const char *ending) {
    static char tail[16384];
    FILE *output = fopen("cogwheel-output.txt", "rb");
    if (fseek(output, -(long)sizeof tail, SEEK_END) != 0) rewind(output);
    size_t length = fread(tail, 1, sizeof tail, output), wanted = strlen(ending);
    fclose(output);
    fwrite(tail, 1, length, stdout);
    printf("\036%d\036", has_finished);
    while (length > 0 && (unsigned char)tail[length - 1] <= ' ') length--;
    return *ending == '*' || (length >= wanted && memcmp(tail + length - wanted, ending, wanted) == 0);
}

int main(void) {
    /* All of it is read first, since a child shares the place in the file. */
    static char jobs[1 << 24];
    char *next = jobs, *end = jobs + fread(jobs, 1, sizeof jobs - 1, stdin);
    for (long dropped = -1; next < end;) {
        long version = strtol(next, &next, 10);
        cogwheel_fuel = strtol(next, &next, 10);
        size_t length = strtoul(next, &next, 10);
        char *ending = next + 1, *text = strchr(ending, '\n') + 1;
        text[-1] = 0;
        next = text + length;
        if (version == dropped) {
            fputs("\0360\036", stdout);
            continue;
        }
        FILE *input = fopen("cogwheel-input.txt", "wb");
        fwrite(text, 1, length, input);
        fclose(input);
        fflush(stdout);
#ifndef _WIN32
        if (fork() != 0) {
            int status = 1;
            wait(&status);
            if (!cogwheel_report(status == 0, ending)) dropped = version;
            continue;
        }
        if (!freopen("cogwheel-output.txt", "w", stdout)) return 1;
#endif
        return freopen("cogwheel-input.txt", "r", stdin) ? cogwheel_start(version) : 1;
    }
    return 0;
}
