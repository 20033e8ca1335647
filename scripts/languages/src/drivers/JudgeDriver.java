import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Calls a method on stdin, and writes the result to OUTPUT_PATH. Its arguments are the class, the
 * method and the number of parameters. Each parameter's declared type says what to make of its JSON.
 */
public class JudgeDriver {
    private final String text;
    private int at = 0;

    private JudgeDriver(String text) {
        this.text = text;
    }

    public static void main(String[] words) throws Exception {
        Class<?> owner = Class.forName(words[0], true, Thread.currentThread().getContextClassLoader());
        Method method = null;
        for (Method found : owner.getDeclaredMethods()) {
            boolean fits = found.getName().equals(words[1]) && found.getParameterCount() == Integer.parseInt(words[2]);
            if (fits && (method == null || Modifier.isPublic(found.getModifiers()))) method = found;
        }
        if (method == null) {
            System.err.println(words[0] + " has no method " + words[1] + " with " + words[2] + " parameters");
            System.exit(1);
        }
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        Type[] types = method.getGenericParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) arguments[i] = new JudgeDriver(lines.readLine()).read(types[i]);

        StringBuilder answer = new StringBuilder();
        try {
            method.setAccessible(true);
            write(answer, method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(owner), arguments));
        } catch (InvocationTargetException failure) {
            report(failure.getCause());
        }
        try (OutputStream out = new FileOutputStream(System.getenv("OUTPUT_PATH"))) {
            out.write(answer.append('\n').toString().getBytes("UTF-8"));
        }
    }

    private static Object create(Class<?> owner) throws Exception {
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Prints the trace without the driver's own frames. */
    private static void report(Throwable cause) {
        List<StackTraceElement> frames = new ArrayList<>();
        for (StackTraceElement frame : cause.getStackTrace()) {
            if (!frame.getClassName().contains("reflect.") && !frame.getClassName().equals("JudgeDriver")) frames.add(frame);
        }
        cause.setStackTrace(frames.toArray(new StackTraceElement[0]));
        cause.printStackTrace();
        System.exit(1);
    }

    private Object read(Type type) {
        if (type instanceof WildcardType) return read(((WildcardType) type).getUpperBounds()[0]);
        if (text.charAt(at) == '"') return readString();
        if (text.charAt(at) == '[') {
            boolean isList = type instanceof ParameterizedType;
            Type inner = isList ? ((ParameterizedType) type).getActualTypeArguments()[0] : ((Class<?>) type).getComponentType();
            ArrayList<Object> items = new ArrayList<>();
            for (at++; text.charAt(at) != ']'; at += text.charAt(at) == ',' ? 1 : 0) items.add(read(inner));
            at++;
            if (isList) return items;
            Object array = Array.newInstance((Class<?>) inner, items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
            return array;
        }
        int start = at;
        while (at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ']') at++;
        String word = text.substring(start, at);
        if (type == int.class || type == Integer.class) return Integer.valueOf(word);
        if (type == long.class || type == Long.class) return Long.valueOf(word);
        if (type == boolean.class || type == Boolean.class) return Boolean.valueOf(word);
        return Double.valueOf(word);
    }

    private String readString() {
        StringBuilder string = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            char c = text.charAt(at);
            if (c == '\\' && (c = text.charAt(++at)) == 'u') {
                c = (char) Integer.parseInt(text.substring(at + 1, at + 5), 16);
                at += 4;
            }
            string.append(c);
        }
        at++;
        return string.toString();
    }

    private static void write(StringBuilder out, Object value) {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value != null && value.getClass().isArray()) {
            out.append('[');
            for (int i = 0; i < Array.getLength(value); i++) write(out.append(i > 0 ? "," : ""), Array.get(value, i));
            out.append(']');
        } else if (value instanceof CharSequence || value instanceof Character) {
            out.append('"');
            for (char c : value.toString().toCharArray()) {
                if (c < ' ' || c == '"' || c == '\\') out.append(String.format("\\u%04x", (int) c));
                else out.append(c);
            }
            out.append('"');
        } else {
            out.append(value);
        }
    }
}
