package fivefold.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Finds what a plug-in can see and has no doc comment. Enum constants and the methods of Object need none. */
final class Undocumented {
    private static final Set<String> OF_OBJECT = Set.of("equals(Object)", "hashCode()", "toString()");

    private final Trees trees;
    private final List<String> names = new ArrayList<>();

    private Undocumented(Trees trees) {
        this.trees = trees;
    }

    static List<String> in(List<Path> sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
            Undocumented found = new Undocumented(Trees.instance(task));
            task.parse().forEach(found::checkFile);
            return found.names;
        }
    }

    private void checkFile(CompilationUnitTree file) {
        TreePath path = new TreePath(file);
        if (file.getSourceFile().isNameCompatible("package-info", JavaFileObject.Kind.SOURCE)) {
            require(new TreePath(path, file.getPackage()), "package " + file.getPackageName());
        }
        for (Tree declaration : file.getTypeDecls()) {
            if (declaration instanceof ClassTree type && isVisible(type.getModifiers(), file)) {
                checkType(new TreePath(path, type), type, type.getSimpleName().toString());
            }
        }
    }

    private void checkType(TreePath path, ClassTree type, String name) {
        require(path, name);
        for (Tree member : type.getMembers()) {
            TreePath inner = new TreePath(path, member);
            if (member instanceof ClassTree nested && isVisible(nested.getModifiers(), type)) {
                checkType(inner, nested, name + "." + nested.getSimpleName());
            } else if (member instanceof MethodTree method && isVisible(method.getModifiers(), type)) {
                if (!OF_OBJECT.contains(signature(method))) {
                    require(inner, name + "." + signature(method));
                }
            } else if (member instanceof VariableTree field) {
                checkField(inner, field, type, name + "." + field.getName());
            }
        }
    }

    private void checkField(TreePath path, VariableTree field, ClassTree owner, String name) {
        if (owner.getKind() == Tree.Kind.RECORD
                && !field.getModifiers().getFlags().contains(Modifier.STATIC)) {
            Pattern described = Pattern.compile("@param " + field.getName() + "\\s+[^@\\s]");
            if (!described.matcher(comment(path.getParentPath())).find()) {
                names.add("@param of " + name);
            }
        } else if (isVisible(field.getModifiers(), owner) && !isEnumConstant(field, owner)) {
            require(path, name);
        }
    }

    private void require(TreePath path, String name) {
        if (comment(path).isBlank()) {
            names.add(name);
        }
    }

    private String comment(TreePath path) {
        return Objects.requireNonNullElse(trees.getDocComment(path), "");
    }

    private static boolean isVisible(ModifiersTree modifiers, Tree owner) {
        Set<Modifier> flags = modifiers.getFlags();
        boolean publicUnlessSaid =
                owner.getKind() == Tree.Kind.INTERFACE || owner.getKind() == Tree.Kind.ANNOTATION_TYPE;
        return publicUnlessSaid
                ? !flags.contains(Modifier.PRIVATE)
                : flags.contains(Modifier.PUBLIC) || flags.contains(Modifier.PROTECTED);
    }

    private static boolean isEnumConstant(VariableTree field, ClassTree owner) {
        return owner.getKind() == Tree.Kind.ENUM
                && field.getInitializer() instanceof NewClassTree creation
                && owner.getSimpleName().contentEquals(text(creation.getIdentifier()));
    }

    private static String signature(MethodTree method) {
        return method.getName()
                + method.getParameters().stream()
                        .map(parameter -> text(parameter.getType()))
                        .collect(Collectors.joining(", ", "(", ")"));
    }

    @SuppressWarnings("TreeToString") // only names of types, which print as they are written
    private static String text(Tree tree) {
        return tree.toString();
    }
}
