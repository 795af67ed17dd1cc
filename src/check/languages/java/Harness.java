// Runs versions of a Java program in one process; see `batching.rs` for the protocol.
package cogwheel__;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Properties;

public class Harness {
    private static final Path INPUT_FILE = Paths.get("cogwheel-input.txt");
    private static final PrintStream REPORT = System.out;
    private static final byte[] REACHED = new byte[256];
    private static final Error EXIT = new Error("exit");
    private static volatile boolean hasCrashed;
    private static long fuel;

    private Harness() {}

    public static void burn(int block) {
        REACHED[block] = '1';
        if (--fuel < 0) throw new Error("out of fuel");
    }

    /** Versions call this in place of System.exit. */
    public static void exit(int status) {
        if (status != 0) hasCrashed = true;
        throw EXIT;
    }

    /** Loads one version's classes and any recorder afresh, so that each job starts with new static fields. */
    private static class Fresh extends ClassLoader {
        private final String prefix;
        private final String folder;

        Fresh(String version, String folder) {
            this.folder = folder;
            prefix = "v".concat(version).concat(".");
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith(prefix) && !name.startsWith("cogwheel__.Recorder")) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            try {
                String file = name.replace('.', '/').concat(".class");
                byte[] code = Files.readAllBytes(Paths.get(folder, file));
                return defineClass(name, code, 0, code.length);
            } catch (IOException failure) {
                throw new ClassNotFoundException(name, failure);
            }
        }

        void run() {
            try {
                Method main = loadClass(prefix.concat("START_CLASS")).getDeclaredMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
                Thread[] threads = new Thread[16];
                for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
                    if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) threads[i].join();
                }
            } catch (ReflectiveOperationException | LinkageError | InterruptedException thrown) {
                new CrashHandler().uncaughtException(Thread.currentThread(), thrown);
            }
        }
    }

    private static void report(ByteArrayOutputStream printed) throws IOException {
        printed.write("\n\036cogwheel ".getBytes());
        printed.write(fuel < 0 ? 'E' : hasCrashed ? 'C' : 'F');
        printed.write(REACHED);
        printed.write('\n');
        printed.writeTo(REPORT);
        REPORT.flush();
    }

    /** Notes how one of a version's threads has ended. */
    private static class CrashHandler implements Thread.UncaughtExceptionHandler {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            if (thrown != EXIT && thrown.getCause() != EXIT) hasCrashed = true;
        }
    }

    public static void main(String[] arguments) throws IOException {
        Thread.setDefaultUncaughtExceptionHandler(new CrashHandler());
        Properties properties = System.getProperties();
        BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line = jobs.readLine(); line != null; line = jobs.readLine()) {
            String[] header = line.split("\t", 4);
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(Files.readAllBytes(INPUT_FILE)));
            System.setOut(new PrintStream(output));
            System.setProperties((Properties) properties.clone());
            System.setProperty("COGWHEEL_RECORD", header[2]);
            Arrays.fill(REACHED, (byte) '0');
            fuel = Long.parseLong(header[1]);
            hasCrashed = false;
            new Fresh(header[0], header[3]).run();
            report(output);
        }
    }
}
