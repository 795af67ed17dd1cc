// Logs a Java program's lines and variables; see `recording.rs` for the log.
package cogwheel__;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

public final class Recorder {
    private static final int DEEPEST = 4;
    private static final String[] SETTINGS = System.getProperty("COGWHEEL_RECORD", System.getenv("COGWHEEL_RECORD")).split(" ");
    private static final int WIDTH = Integer.parseInt(SETTINGS[0]);
    private static long stepsLeft = Long.parseLong(SETTINGS[1]);
    private static long bytesLeft = Long.parseLong(SETTINGS[2]);
    private static FileOutputStream file;
    private static final Set<Class<?>> CLASSES = new HashSet<>();
    /** The first holds the static fields. */
    private static final List<Map<String, Variable>> FRAMES = new ArrayList<>();

    static {
        FRAMES.add(new LinkedHashMap<>());
    }

    private static final class Variable {
        Object value;
        String logged = "";
    }

    private Recorder() {}

    public static boolean at(int line) {
        log(Integer.toString(line));
        return true;
    }

    public static boolean see(String name, Object value) {
        put(FRAMES.size() - 1, name, value);
        return true;
    }

    public static void caught(Throwable error) {
        if (error.toString().matches(".*(Permission denied|not permitted|AccessDenied).*")) log("x");
    }

    public static void enter(Class<?> owner) {
        if (CLASSES.add(owner)) {
            for (Field field : owner.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) put(0, field.getName(), field);
            }
        }
        log(">");
        FRAMES.add(new LinkedHashMap<>());
    }

    public static void leave() {
        log("<");
        FRAMES.remove(FRAMES.size() - 1);
    }

    private static void put(int depth, String name, Object value) {
        Variable variable = new Variable();
        variable.value = value;
        FRAMES.get(depth).put(name, variable);
    }

    private static void log(String event) {
        if (stepsLeft < 0 || bytesLeft < 0) return;
        try {
            StringBuilder text = new StringBuilder();
            // A caller's variable may change through a reference, but deep recursion must stay cheap.
            for (int depth = 0; depth < FRAMES.size(); depth = depth < 2 ? depth + 1 : Math.max(depth + 1, FRAMES.size() - 1)) {
                for (Map.Entry<String, Variable> entry : FRAMES.get(depth).entrySet()) {
                    Variable variable = entry.getValue();
                    String now = shown(depth == 0 ? read((Field) variable.value, null) : variable.value, 0);
                    if (!now.equals(variable.logged)) text.append("=" + depth + " " + entry.getKey() + " " + now + "\n");
                    variable.logged = now;
                }
            }
            text.append(event).append('\n');
            bytesLeft -= text.length();
            boolean isFull = --stepsLeft < 0 || bytesLeft < 0;
            if (file == null) file = new FileOutputStream("cogwheel-log.txt");
            file.write((isFull ? text + "!\n" : text.toString()).getBytes("UTF-8"));
            if (isFull && SETTINGS[3].equals("1")) Runtime.getRuntime().halt(0);
        } catch (IOException | IllegalAccessException failure) {
            throw new Error(failure);
        }
    }

    private static Object read(Field field, Object owner) throws IllegalAccessException {
        field.setAccessible(true);
        return field.get(owner);
    }

    private static String shown(Object value, int depth) throws IllegalAccessException {
        if (value instanceof Double || value instanceof Float || value == null || depth > DEEPEST) return "null";
        if (value instanceof Number || value instanceof Boolean) return value.toString();
        if (value instanceof CharSequence || value instanceof Character) return quoted(value.toString());
        List<String> parts = new ArrayList<>();
        if (value instanceof Collection || value.getClass().isArray()) {
            Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
            for (int i = 0; i < Math.min(WIDTH, Array.getLength(items)); i++) parts.add(shown(Array.get(items, i), depth + 1));
            return "[" + String.join(",", parts) + "]";
        } else if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                if (parts.size() < WIDTH) parts.add(quoted(String.valueOf(entry.getKey())) + ":" + shown(entry.getValue(), depth + 1));
            }
        } else if (value.getClass().getClassLoader() == Recorder.class.getClassLoader()) {
            for (Field field : value.getClass().getDeclaredFields()) {
                // A static field may hold the teeth that all objects share, or the objects themselves.
                boolean isShared = Modifier.isStatic(field.getModifiers());
                if (field.isSynthetic() || isShared && depth != 1) continue;
                parts.add(quoted(field.getName()) + ":" + shown(read(field, value), isShared ? DEEPEST - 1 : depth + 1));
            }
        } else {
            return "null";
        }
        return "{" + String.join(",", parts) + "}";
    }

    private static String quoted(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (char letter : text.substring(0, Math.min(text.length(), 64)).toCharArray()) {
            boolean isPlain = letter >= ' ' && letter != '"' && letter != '\\';
            out.append(isPlain ? String.valueOf(letter) : "\\u" + Integer.toHexString(0x10000 + letter).substring(1));
        }
        return out.append('"').toString();
    }
}
