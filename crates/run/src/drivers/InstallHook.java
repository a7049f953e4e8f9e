package puri;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles the learner's file again, with {@link Hook} around the first argument of every call that
 * the compiler resolves to one of the library's ways to open a file. Java has no place to step in
 * at run time. The arguments are the file and the compiler's options.
 */
final class InstallHook extends TreePathScanner<Void, Void> {
    private static final String READERS =
            "java\\.io\\.File(InputStream|Reader)\\.<init>|java\\.util\\.Scanner\\.<init>"
                    + "|java\\.nio\\.file\\.Files\\."
                    + "(readAllBytes|readAllLines|readString|lines|newBufferedReader|newInputStream)";
    private static final String WRITERS =
            "java\\.(io\\.(FileOutputStream|FileWriter|PrintStream|PrintWriter)|util\\.Formatter)\\.<init>"
                    + "|java\\.nio\\.file\\.Files\\.(write|writeString|newBufferedWriter|newOutputStream)";
    /** The later arguments of these say whether they write. */
    private static final String EITHER =
            "java\\.io\\.RandomAccessFile\\.<init>|java\\.nio\\.file\\.Files\\.newByteChannel"
                    + "|java\\.nio\\.channels\\.FileChannel\\.open";

    private final Trees trees;
    /** The text to insert at each offset of the source, from the last to the first. */
    private final Map<Integer, String> insertions = new TreeMap<>(Collections.reverseOrder());

    private InstallHook(Trees trees) {
        this.trees = trees;
    }

    public static void main(String[] arguments) throws IOException {
        Path file = Paths.get(arguments[0]);
        List<String> options = Arrays.asList(arguments).subList(1, arguments.length);
        StringBuilder source = new StringBuilder(new String(Files.readAllBytes(file), "UTF-8"));

        JavacTask analysis = task(file, source.toString(), options);
        Iterable<? extends CompilationUnitTree> units = analysis.parse();
        analysis.analyze();
        InstallHook scanner = new InstallHook(Trees.instance(analysis));
        scanner.scan(units.iterator().next(), null);
        if (!scanner.insertions.isEmpty()) {
            scanner.insertions.forEach((offset, text) -> source.insert(offset.intValue(), text));
            System.exit(task(file, source.toString(), options).call() ? 0 : 1);
        }
    }

    private static JavacTask task(Path file, String source, List<String> options) {
        JavaFileObject unit =
                new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                        return source;
                    }
                };
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        return (JavacTask) compiler.getTask(null, null, null, options, null, Arrays.asList(unit));
    }

    @Override
    public Void visitNewClass(NewClassTree call, Void unused) {
        hookIfOpening(call.getArguments());
        return super.visitNewClass(call, unused);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        hookIfOpening(call.getArguments());
        return super.visitMethodInvocation(call, unused);
    }

    private void hookIfOpening(List<? extends ExpressionTree> arguments) {
        Element called = trees.getElement(getCurrentPath());
        if (!(called instanceof ExecutableElement) || arguments.isEmpty()) {
            return;
        }
        String name = called.getEnclosingElement() + "." + called.getSimpleName();
        if (!name.matches(READERS + "|" + WRITERS + "|" + EITHER)) {
            return;
        }
        String type = ((ExecutableElement) called).getParameters().get(0).asType().toString();
        String kind = type.substring(type.lastIndexOf('.') + 1);
        // A Scanner reads a string itself, not the file of that name.
        if (!kind.matches(name.contains("Scanner") ? "File|Path" : "File|Path|String")) {
            return;
        }
        String rest = arguments.subList(1, arguments.size()).toString();
        boolean asksToWrite = rest.matches("(?s).*(\"rw|WRITE|APPEND|CREATE).*");
        boolean writes = name.matches(WRITERS) || (name.matches(EITHER) && asksToWrite);
        wrap(arguments.get(0), kind, writes ? 'w' : 'r');
    }

    private void wrap(ExpressionTree argument, String kind, char access) {
        CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
        SourcePositions positions = trees.getSourcePositions();
        int start = (int) positions.getStartPosition(unit, argument);
        int end = (int) positions.getEndPosition(unit, argument);
        // A call that the compiler added has no place in the source.
        if (start >= 0 && end > start) {
            long line = unit.getLineMap().getLineNumber(start);
            insertions.put(start, "puri.Hook.route" + kind + "(");
            insertions.put(end, ", '" + access + "', " + line + ")");
        }
    }
}
