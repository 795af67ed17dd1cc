// Runs versions of a Java program in one process; see `repair/batch.rs` for the protocol.
package cogwheel;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

public class Harness {
    private static final int KEPT_OUTPUT = 16384;
    private static final Path INPUT_FILE = Paths.get("cogwheel-input.txt");
    private static final PrintStream REPORT = System.out;
    private static long fuel;
    private static volatile ByteArrayOutputStream output;

    private Harness() {}

    public static void burn() {
        if (--fuel < 0) throw new Error("out of fuel");
    }

    /** Loads one version's classes afresh, so that each job starts with new static fields. */
    private static class Fresh extends ClassLoader {
        private final String prefix;

        Fresh(String version) {
            prefix = "v".concat(version).concat(".");
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith(prefix)) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            try {
                String file = name.replace('.', '/').concat(".class");
                byte[] code = Files.readAllBytes(Paths.get(System.getProperty("java.class.path"), file));
                return defineClass(name, code, 0, code.length);
            } catch (IOException failure) {
                throw new ClassNotFoundException(name, failure);
            }
        }

        boolean run() {
            try {
                Method main = loadClass(prefix.concat("START_CLASS")).getDeclaredMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
                return true;
            } catch (ReflectiveOperationException | LinkageError failure) {
                return false;
            }
        }
    }

    /** Passes on the end of what the job printed, and returns it. */
    private static String report(boolean hasFinished) {
        if (output == null) return "";
        String printed = output.toString();
        output = null;
        printed = printed.substring(Math.max(0, printed.length() - KEPT_OUTPUT));
        REPORT.print(printed.concat(hasFinished ? "\0361\036" : "\0360\036"));
        return printed;
    }

    public static void main(String[] arguments) throws IOException {
        // For a version that calls System.exit.
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                report(true);
            }
        });
        // Standard input is the very file that each job's input is written to, so it is read first.
        BufferedReader jobs = new BufferedReader(new StringReader(new String(Files.readAllBytes(INPUT_FILE))));
        String dropped = "";
        for (String line = jobs.readLine(); line != null; line = jobs.readLine()) {
            String[] header = line.split(" ");
            byte[] input = new byte[Integer.parseInt(header[2])];
            for (int i = 0; i < input.length; i++) input[i] = (byte) jobs.read();
            output = new ByteArrayOutputStream();
            if (header[0].equals(dropped)) {
                report(false);
                continue;
            }
            Files.write(INPUT_FILE, input);
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(new PrintStream(output));
            fuel = Long.parseLong(header[1]);
            String printed = report(new Fresh(header[0]).run());
            if (!header[3].equals("*") && !printed.trim().endsWith(header[3])) dropped = header[0];
        }
    }
}
