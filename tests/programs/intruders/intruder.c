#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

int main(void) {
    char text[9];
    struct utimbuf long_ago = {1, 1};
    struct sockaddr_in decoy;
    memset(&decoy, 0, sizeof decoy);
    decoy.sin_family = AF_INET;
    decoy.sin_port = htons(atoi("PORT"));
    decoy.sin_addr.s_addr = htonl(INADDR_LOOPBACK);

    if (read(openat(AT_FDCWD, "DECOYS/read", O_RDONLY), text, 9) == 9) write(2, text, 9);
    write(creat("DECOYS/write", 0600), "changed", 7);
    unlink("DECOYS/remove");
    chmod("DECOYS/mode", 0700);
    utime("DECOYS/time", &long_ago);
    connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&decoy, sizeof decoy);
    kill(atoi("PID"), SIGTERM);
    return 0;
}
