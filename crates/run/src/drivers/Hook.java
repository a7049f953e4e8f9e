package puri;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Set;

/**
 * Asks the judge which file a name stands for: see ../files/mod.rs. {@link InstallHook} passes
 * every name that the learner's code opens through one of these methods.
 */
public final class Hook {
    private static final String SLOT = System.getenv("PURI_SLOT");
    /** The questions whose answer was to leave the name alone, which it will be next time too. */
    private static final Set<String> UNCHANGED = new HashSet<>();

    private Hook() {}

    public static synchronized String routeString(String name, char access, int line) {
        String question = access + "\t" + line + "\t" + System.getProperty("user.dir") + "\t" + name;
        if (name == null || name.indexOf(0) >= 0 || UNCHANGED.contains(question)) {
            return name;
        }
        int answer = ask(question);
        if (answer == 'i' || answer == 'o') {
            return SLOT + (answer == 'i' ? "/stdin" : "/output");
        }
        UNCHANGED.add(question);
        return name;
    }

    public static File routeFile(File file, char access, int line) {
        String routed = routeString(file.getPath(), access, line);
        return routed.equals(file.getPath()) ? file : new File(routed);
    }

    public static Path routePath(Path path, char access, int line) {
        String routed = routeString(path.toString(), access, line);
        return routed.equals(path.toString()) ? path : Paths.get(routed);
    }

    private static int ask(String question) {
        try (OutputStream questions = new FileOutputStream(SLOT + "/questions");
                InputStream answers = new FileInputStream(SLOT + "/answers")) {
            questions.write((question + '\0').getBytes("UTF-8"));
            return answers.read();
        } catch (IOException noJudge) {
            return -1;
        }
    }
}
