import java.io.*;
import java.lang.reflect.Method;
import java.net.*;
import java.security.Permission;
import java.util.*;

/**
 * A warm server: runs a main class once a case, each time in a new class loader, so that its
 * statics start afresh. Its arguments are the class path, the class, and that class's arguments.
 */
public class JudgeWarm {
    /** One case: its threads, its output, and how it ended. Nothing after its end counts. */
    private static class Case extends ThreadGroup {
        final ByteArrayOutputStream output = new ByteArrayOutputStream();
        Integer status = null;

        Case() {
            super("case");
        }

        synchronized void end(int code) {
            if (status == null) status = code;
        }

        @Override
        public void uncaughtException(Thread thread, Throwable cause) {
            end(1);
        }

        /** A thread that would keep a fresh process alive. */
        Thread running() {
            Thread[] threads = new Thread[activeCount() + 8];
            for (int i = enumerate(threads) - 1; i >= 0; i--) {
                if (!threads[i].isDaemon() && threads[i].isAlive()) return threads[i];
            }
            return null;
        }

        PrintStream stdout() {
            OutputStream sink = new OutputStream() {
                @Override
                public void write(int value) {
                    write(new byte[] {(byte) value}, 0, 1);
                }

                @Override
                public void write(byte[] bytes, int start, int length) {
                    synchronized (Case.this) {
                        if (status == null) output.write(bytes, start, length);
                    }
                }
            };
            // As the real one is built, so that the same bytes are lost if it is never flushed.
            return new PrintStream(new BufferedOutputStream(sink, 128), true);
        }
    }

    /** Where this Java no longer allows it, System.exit ends the server, and fresh processes take over. */
    @SuppressWarnings("removal")
    private static void catchExits() {
        try {
            System.setSecurityManager(new SecurityManager() {
                @Override
                public void checkPermission(Permission permission) {}

                @Override
                public void checkExit(int status) {
                    if (Thread.currentThread().getThreadGroup() instanceof Case) {
                        ((Case) Thread.currentThread().getThreadGroup()).end(status);
                        throw new Error("the case has ended");
                    }
                }
            });
        } catch (UnsupportedOperationException refused) {
            return;
        }
    }

    private static void run(Case current, String[] words, ClassLoader loader) throws Exception {
        Thread main = new Thread(current, () -> {
            try {
                Method method = Class.forName(words[1], true, loader).getMethod("main", String[].class);
                method.setAccessible(true);
                method.invoke(null, (Object) Arrays.copyOfRange(words, 2, words.length));
            } catch (Throwable cause) {
                current.end(1);
            }
        }, "main");
        main.setContextClassLoader(loader);
        main.start();
        for (Thread thread = main; thread != null; thread = current.running()) thread.join();
        current.end(0);
    }

    public static void main(String[] words) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        OutputStream replies = new FileOutputStream(FileDescriptor.out);
        URL[] path = {new File(words[0]).toURI().toURL()};
        Locale locale = Locale.getDefault();
        Properties properties = System.getProperties();
        catchExits();
        while (requests.readLine() != null) {
            Case current = new Case();
            Locale.setDefault(locale);
            System.setProperties((Properties) properties.clone());
            System.setOut(current.stdout());
            try (InputStream input = new FileInputStream(System.getenv("JUDGE_INPUT")); URLClassLoader loader = new URLClassLoader(path)) {
                System.setIn(new BufferedInputStream(input));
                run(current, words, loader);
            }
            current.output.write(("\n" + current.status + " " + Runtime.getRuntime().totalMemory() + System.getenv("JUDGE_MARKER")).getBytes());
            current.output.writeTo(replies);
        }
    }
}
