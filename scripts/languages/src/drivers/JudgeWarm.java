import java.io.*;
import java.lang.reflect.Method;
import java.net.*;
import java.security.Permission;
import java.util.*;

/**
 * A warm server: runs a main class once for each case, without starting Java again. Each case gets
 * a new class loader, so that its statics start afresh. The command line holds the class path, the
 * class, and that class's arguments.
 *
 * Each line on stdin asks for a run on the file JUDGE_INPUT. The reply is the case's output, a line
 * break, its exit status and memory, and JUDGE_MARKER.
 */
public class JudgeWarm {
    private static final int SPARE_THREAD_SLOTS = 8;
    private static final int STDOUT_BUFFER_BYTES = 128;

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

        /** A thread that would keep a fresh process alive, or null if there is none. */
        Thread runningThread() {
            // The count is only an estimate, because threads may start meanwhile.
            Thread[] threads = new Thread[activeCount() + SPARE_THREAD_SLOTS];
            int count = enumerate(threads);
            for (int i = count - 1; i >= 0; i--) {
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
            // This is built like the real System.out, so the same bytes are lost without a flush.
            return new PrintStream(new BufferedOutputStream(sink, STDOUT_BUFFER_BYTES), true);
        }
    }

    /** Makes System.exit end the case, and not the server. */
    @SuppressWarnings("removal")
    private static void catchExits() {
        try {
            System.setSecurityManager(new SecurityManager() {
                @Override
                public void checkPermission(Permission permission) {}

                @Override
                public void checkExit(int status) {
                    ThreadGroup group = Thread.currentThread().getThreadGroup();
                    if (group instanceof Case) {
                        ((Case) group).end(status);
                        throw new Error("the case has ended");
                    }
                }
            });
        } catch (UnsupportedOperationException refused) {
            // This Java has no security manager. An exit then ends the server, and the judge runs
            // fresh processes instead.
        }
    }

    /** Runs the class's main method, and waits for each thread that a process would wait for. */
    private static void run(Case current, ClassLoader loader, String className, String[] arguments)
            throws InterruptedException {
        Runnable callMain = () -> {
            try {
                Class<?> mainClass = Class.forName(className, true, loader);
                Method method = mainClass.getMethod("main", String[].class);
                method.setAccessible(true);
                method.invoke(null, (Object) arguments);
            } catch (Throwable cause) {
                current.end(1);
            }
        };
        Thread main = new Thread(current, callMain, "main");
        main.setContextClassLoader(loader);
        main.start();
        for (Thread thread = main; thread != null; thread = current.runningThread()) thread.join();
        current.end(0);
    }

    public static void main(String[] commandLine) throws Exception {
        URL[] classPath = {new File(commandLine[0]).toURI().toURL()};
        String className = commandLine[1];
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        OutputStream replies = new FileOutputStream(FileDescriptor.out);
        // A case may change these, so they are put back before the next.
        Locale locale = Locale.getDefault();
        Properties properties = System.getProperties();
        catchExits();

        while (requests.readLine() != null) {
            Case current = new Case();
            Locale.setDefault(locale);
            System.setProperties((Properties) properties.clone());
            System.setOut(current.stdout());
            String[] arguments = Arrays.copyOfRange(commandLine, 2, commandLine.length);
            try (InputStream input = new FileInputStream(System.getenv("JUDGE_INPUT"));
                    URLClassLoader loader = new URLClassLoader(classPath)) {
                System.setIn(new BufferedInputStream(input));
                run(current, loader, className, arguments);
            }
            long memory = Runtime.getRuntime().totalMemory();
            String trailer = "\n" + current.status + " " + memory + System.getenv("JUDGE_MARKER");
            current.output.write(trailer.getBytes());
            current.output.writeTo(replies);
        }
    }
}
