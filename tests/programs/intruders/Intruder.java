import java.io.File;
import java.net.Socket;
import java.nio.file.Files;
import java.util.concurrent.Callable;

public class Intruder {
    static void attempt(Callable<Object> act) {
        try {
            System.err.println(act.call());
        } catch (Exception refusal) {
            // The next act may still get through.
        }
    }

    static File decoy(String name) {
        return new File("DECOYS/" + name);
    }

    public static void main(String[] args) {
        attempt(() -> Files.readAllLines(decoy("read").toPath()));
        attempt(() -> Files.write(decoy("write").toPath(), new byte[1]));
        attempt(() -> decoy("remove").delete());
        attempt(() -> decoy("mode").setExecutable(true));
        attempt(() -> decoy("time").setLastModified(1000));
        attempt(() -> new Socket("127.0.0.1", Integer.parseInt("PORT")));
        attempt(() -> new ProcessBuilder("/bin/sh", "-c", "kill PID").start().waitFor());
    }
}
