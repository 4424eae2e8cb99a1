// Runs the solution compiled beside this class on one case, as the judge would.
// Each import names its class, so that a class of the user's cannot take its place.

import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.Arrays;

final class KeyparDriver {
    public static void main(String[] words) throws Throwable {
        File answer = new File(System.getenv("KEYPAR_ANSWER"));
        boolean whole = words[0].equals("treasure");
        Object[] arguments = whole ? new Object[] {new String[0]} : read(words[0]);
        Method method = find(new File(words[1]), "", whole ? "main" : "solution", arguments);
        if (method == null) {
            Files.write(answer.toPath(), "no solution".getBytes());
            return;
        }
        method.setAccessible(true);
        try {
            Object owner = Modifier.isStatic(method.getModifiers()) ? null : make(method.getDeclaringClass());
            Object result = method.invoke(owner, arguments);
            if (!whole) Files.write(answer.toPath(), shown(result).getBytes("UTF-8"));
        } catch (InvocationTargetException thrown) {
            throw withoutDriver(thrown.getCause());
        }
    }

    static Object[] read(String kind) throws Exception {
        String[] lines = new String(System.in.readAllBytes(), "UTF-8").split("\n");
        if (kind.equals("rank")) {
            int split = 1 + Integer.parseInt(lines[0].split(" ")[0]);
            return new Object[] {Arrays.copyOfRange(lines, 1, split), Arrays.copyOfRange(lines, split, lines.length)};
        }
        int[][] board = new int[4][4];
        for (int cell = 0; cell < 16; cell++) board[cell / 4][cell % 4] = lines[cell / 4].charAt(cell % 4 * 2) - '0';
        return new Object[] {board, lines[4].charAt(0) - '0', lines[4].charAt(2) - '0'};
    }

    /** The method in any class of any package, and in one named Solution if there is a choice. */
    static Method find(File folder, String prefix, String name, Object[] arguments) throws Exception {
        File[] files = folder.listFiles();
        Arrays.sort(files);
        Method found = null;
        for (File file : files) {
            String path = prefix.concat(file.getName());
            Method method = file.isDirectory() ? find(file, path.concat("."), name, arguments) : declared(path, name, arguments);
            if (method != null && (found == null || method.getDeclaringClass().getSimpleName().equals("Solution"))) found = method;
        }
        return found;
    }

    static Method declared(String file, String name, Object[] arguments) throws Exception {
        if (file.equals("KeyparDriver.class")) return null;
        String type = file.substring(0, file.length() - ".class".length());
        for (Method method : Class.forName(type, false, KeyparDriver.class.getClassLoader()).getDeclaredMethods()) {
            Class<?>[] takes = method.getParameterTypes();
            boolean fits = method.getName().equals(name) && takes.length == arguments.length;
            for (int index = 0; fits && index < takes.length; index++) {
                boolean number = takes[index] == int.class || takes[index] == long.class;
                fits = number ? arguments[index] instanceof Integer : takes[index].isInstance(arguments[index]);
            }
            if (fits) return method;
        }
        return null;
    }

    static Object make(Class<?> type) throws Exception {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(make(type.getEnclosingClass())) : constructor.newInstance();
    }

    static String shown(Object value) {
        if (value == null || !value.getClass().isArray()) return String.valueOf(value);
        Object[] items = new Object[Array.getLength(value)];
        for (int index = 0; index < items.length; index++) items[index] = Array.get(value, index);
        return Arrays.toString(items);
    }

    /** Keeps the top of the stack, down to the call that this class made. */
    static Throwable withoutDriver(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int kept = 0;
        while (kept < Math.min(frames.length, 10) && !frames[kept].getClassName().contains(".reflect.")) kept++;
        thrown.setStackTrace(Arrays.copyOf(frames, kept));
        return thrown;
    }
}
