// Compiles again and again in one process; see `warm_javac.rs`. A request is a folder and
// javac's arguments, between tabs, and the status is its exit code.
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;

public class WarmJavac {
    private WarmJavac() {}

    private static int compile(String[] words, StringWriter said) throws ReflectiveOperationException {
        List<String> arguments = new ArrayList<>();
        arguments.add("-cp");
        arguments.add(words[0]);
        for (int i = 1; i < words.length; i++) {
            boolean isPath = words[i].equals(".") || words[i].endsWith(".java");
            if (!words[i].startsWith("-J")) arguments.add(isPath ? new File(words[0], words[i]).getPath() : words[i]);
        }
        // By its name, since the class is not in every release's list of the API.
        return (Integer) Class.forName("com.sun.tools.javac.Main")
            .getMethod("compile", String[].class, PrintWriter.class)
            .invoke(null, arguments.toArray(new String[0]), new PrintWriter(said));
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            String[] words = request.split("\t");
            StringWriter said = new StringWriter();
            int code = compile(words, said);
            String text = said.toString().replace(words[0].concat(File.separator), "");
            System.out.write(text.concat("\n\036cogwheel ").concat(String.valueOf(code)).concat("\n").getBytes("UTF-8"));
            System.out.flush();
        }
    }
}
