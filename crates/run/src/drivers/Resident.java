package puri;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Runs the learner's program again and again in one JVM: see ../unix/template.rs. Each run has new
 * classes, a new thread and new streams. After a run that leaves a thread behind, the JVM ends.
 */
public final class Resident {
    private static final int LONGEST_REQUEST = 4096;

    /** The run under way. */
    private static volatile Run current;

    private Resident() {}

    /** `pipes` names the descriptors that requests come from and reports go to. */
    static void serve(String pipes, String[] arguments) throws IOException, InterruptedException {
        String[] numbers = pipes.split(" ");
        try (InputStream requests = new FileInputStream("/dev/fd/" + numbers[0]);
                OutputStream reports = new FileOutputStream("/dev/fd/" + numbers[1])) {
            reports.write(0);
            byte[] request = new byte[LONGEST_REQUEST];
            for (int length = requests.read(request); length > 0; length = requests.read(request)) {
                String[] words = new String(request, 0, length, "UTF-8").split("\0");
                Driver.ownArguments = Arrays.copyOfRange(words, 1, words.length);
                long started = System.nanoTime();
                int status = new Run(arguments).toItsEnd();
                ByteBuffer report = ByteBuffer.allocate(24).order(ByteOrder.nativeOrder());
                report.putLong((status & 0xff) << 8).putLong((System.nanoTime() - started) / 1000);
                reports.write(report.array());
            }
        }
    }

    /** Stands in for {@code System.exit}. Whatever the program does while it unwinds is not heard. */
    public static void exit(int status) {
        current.end(status);
        throw new Exit();
    }

    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    private static final class Run implements Runnable, Thread.UncaughtExceptionHandler {
        private final String[] arguments;
        private final ThreadGroup threads = Thread.currentThread().getThreadGroup();
        private final Output out = new Output(FileDescriptor.out);
        private final Output err = new Output(FileDescriptor.err);
        private volatile Integer status;

        Run(String[] arguments) {
            this.arguments = arguments;
        }

        int toItsEnd() throws IOException, InterruptedException {
            current = this;
            System.setIn(new BufferedInputStream(new Input()));
            System.setOut(new PrintStream(new BufferedOutputStream(out), true, "UTF-8"));
            System.setErr(new PrintStream(new BufferedOutputStream(err), true, "UTF-8"));
            Thread.setDefaultUncaughtExceptionHandler(this);
            Thread main = new Thread(this, "main");
            main.setContextClassLoader(new FreshLoader());
            main.start();
            main.join();
            for (Thread other = otherThread(); other != null; other = otherThread()) {
                // A program's last thread often takes a moment to end after it has called `exit`.
                other.join(50);
                if (other.isAlive() && (status != null || other.isDaemon())) {
                    Runtime.getRuntime().halt(status == null ? 0 : status);
                }
            }
            end(0);
            return status;
        }

        /** One that the JVM would wait for, if there is one. */
        private Thread otherThread() {
            Thread[] all = new Thread[threads.activeCount() + 8];
            Thread found = null;
            for (Thread thread : Arrays.copyOf(all, threads.enumerate(all))) {
                if (thread != Thread.currentThread() && (found == null || found.isDaemon())) {
                    found = thread;
                }
            }
            return found;
        }

        @Override
        public void run() {
            try {
                if (!Driver.start(arguments, Thread.currentThread().getContextClassLoader())) {
                    end(1);
                }
            } catch (IOException | ReflectiveOperationException | LinkageError failure) {
                failure.printStackTrace();
                end(1);
            }
        }

        @Override
        public void uncaughtException(Thread thread, Throwable crash) {
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            crash.printStackTrace();
        }

        synchronized void end(int exitStatus) {
            if (status == null) {
                status = exitStatus;
                out.close();
                err.close();
            }
        }
    }

    /** Closing it leaves the descriptor open for the next run. */
    private static final class Output extends OutputStream {
        private final OutputStream file;
        private volatile boolean isClosed;

        Output(FileDescriptor descriptor) {
            file = new FileOutputStream(descriptor);
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (isClosed) {
                throw new IOException("Stream Closed");
            }
            file.write(bytes, start, length);
        }

        @Override
        public void close() {
            isClosed = true;
        }
    }

    /** The same for standard input. The buffer round it remembers that it was closed. */
    private static final class Input extends FileInputStream {
        Input() {
            super(FileDescriptor.in);
        }

        @Override
        public void close() {}
    }
}
