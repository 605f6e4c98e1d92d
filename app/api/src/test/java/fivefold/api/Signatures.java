package fivefold.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Describes a type in lines of the form "type: fact". The first is its declaration. */
final class Signatures {
    private static final String SEPARATOR = ": ";
    private static final Set<Class<?>> IMPLIED = Set.of(Object.class, Record.class, Enum.class);

    private Signatures() {}

    /** The lines of a type and of those nested in it; none if a plug-in cannot see it. */
    static List<String> of(Class<?> type) {
        if (!Members.isVisible(type.getModifiers())) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        Stream.of(Stream.of(declaration(type)), supertypes(type), Members.of(type))
                .flatMap(facts -> facts)
                .forEach(fact -> lines.add(type.getName() + SEPARATOR + fact));
        Stream.of(type.getDeclaredClasses())
                .sorted(Comparator.comparing(Class::getName))
                .forEach(nested -> lines.addAll(of(nested)));
        return lines;
    }

    static String typeOf(String line) {
        return line.substring(0, line.indexOf(SEPARATOR));
    }

    /** Whether the line declares a type whose abstract methods plug-ins have to write. */
    static boolean isForPlugInsToImplement(String line) {
        return line.matches("\\S+: (public|protected) (static )?(interface|abstract class)\\b.*");
    }

    static boolean isAbstractMethod(String line) {
        return line.matches("\\S+: (public|protected) abstract .*\\(.*");
    }

    private static String declaration(Class<?> type) {
        boolean plainClass = !type.isInterface() && !type.isEnum() && !type.isRecord();
        int relevant = Members.ACCESS | (plainClass ? Modifier.STATIC | Modifier.ABSTRACT | Modifier.FINAL : 0);
        return Members.words(
                Modifier.toString(type.getModifiers() & relevant),
                type.isSealed() && !type.isEnum() ? "sealed" : "",
                isProviderType(type) ? "provider" : "",
                kind(type),
                Members.variables(type));
    }

    private static String kind(Class<?> type) {
        if (type.isInterface()) {
            return type.isAnnotation() ? "annotation" : "interface";
        }
        if (type.isEnum()) {
            return "enum";
        }
        return type.isRecord() ? "record" : "class";
    }

    private static Stream<String> supertypes(Class<?> type) {
        Class<?> parent = Objects.requireNonNullElse(type.getSuperclass(), Object.class);
        return Stream.concat(
                        IMPLIED.contains(parent) ? Stream.empty() : Stream.of(type.getGenericSuperclass()),
                        Stream.of(type.getGenericInterfaces()))
                .map(supertype -> "is a " + supertype.getTypeName())
                .sorted();
    }

    /** Reflection cannot see this annotation, but the class file names it. */
    private static boolean isProviderType(Class<?> type) {
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return new String(in.readAllBytes(), ISO_8859_1).contains("Lorg/osgi/annotation/versioning/ProviderType;");
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
