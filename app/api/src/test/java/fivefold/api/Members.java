package fivefold.api;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Writes out the fields, constructors and methods that a plug-in can use, without what may change freely. */
final class Members {
    static final int ACCESS = Modifier.PUBLIC | Modifier.PROTECTED;

    private static final int RELEVANT = ACCESS | Modifier.STATIC | Modifier.ABSTRACT | Modifier.FINAL;
    private static final Set<String> OF_OBJECT = Set.of("equals(java.lang.Object)", "hashCode()", "toString()");

    private Members() {}

    static Stream<String> of(Class<?> type) {
        Stream<String> fields = Stream.of(type.getDeclaredFields())
                .filter(field -> isVisible(field.getModifiers()))
                .map(Members::field);
        Stream<String> constructors = Stream.of(type.getDeclaredConstructors())
                .filter(constructor -> isVisible(constructor.getModifiers()))
                .map(constructor -> callable(constructor, "new"));
        Stream<String> methods = methods(type).map(method -> callable(method, resultAndName(method)));
        return Stream.of(fields, constructors, methods).flatMap(Stream::sorted);
    }

    static boolean isVisible(int modifiers) {
        return (modifiers & ACCESS) != 0;
    }

    static String words(String... words) {
        return Stream.of(words).filter(word -> !word.isEmpty()).collect(joining(" "));
    }

    static String variables(GenericDeclaration declaration) {
        TypeVariable<?>[] variables = declaration.getTypeParameters();
        return variables.length == 0
                ? ""
                : Stream.of(variables)
                        .map(variable -> variable.getName() + " extends " + names(variable.getBounds(), " & "))
                        .collect(joining(", ", "<", ">"));
    }

    /** A type's own methods, and the abstract ones that it inherits: a new supertype can bring those. */
    private static Stream<Method> methods(Class<?> type) {
        List<Method> nearestFirst = new ArrayList<>(List.of(type.getDeclaredMethods()));
        nearestFirst.addAll(List.of(type.getMethods()));
        for (Class<?> parent = type.getSuperclass(); parent != null; parent = parent.getSuperclass()) {
            nearestFirst.addAll(List.of(parent.getDeclaredMethods()));
        }
        Set<String> seen = new HashSet<>(OF_OBJECT);
        List<Method> methods = new ArrayList<>();
        for (Method method : nearestFirst) {
            boolean own = method.getDeclaringClass().equals(type);
            boolean first = seen.add(erasure(method));
            // A bridge can share the erasure of the method that it stands for, and may come before it.
            boolean counts = own ? !OF_OBJECT.contains(erasure(method)) : first && isAbstract(method);
            if (counts && !method.isSynthetic() && isVisible(method.getModifiers())) {
                methods.add(method);
            }
        }
        return methods.stream().distinct();
    }

    private static boolean isAbstract(Method method) {
        return Modifier.isAbstract(method.getModifiers());
    }

    private static String erasure(Method method) {
        return method.getName() + "(" + names(method.getParameterTypes(), ", ") + ")";
    }

    private static String resultAndName(Method method) {
        return method.getGenericReturnType().getTypeName() + " " + method.getName();
    }

    private static String callable(Executable member, String name) {
        String parameters = names(member.getGenericParameterTypes(), ", ");
        String checked = Stream.of(member.getGenericExceptionTypes())
                .filter(Members::isChecked)
                .map(Type::getTypeName)
                .sorted()
                .collect(joining(", "));
        return words(
                Modifier.toString(member.getModifiers() & RELEVANT),
                variables(member),
                name + "(" + (member.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")",
                checked.isEmpty() ? "" : "throws " + checked);
    }

    private static boolean isChecked(Type thrown) {
        return !(thrown instanceof Class<?> type
                && (RuntimeException.class.isAssignableFrom(type) || Error.class.isAssignableFrom(type)));
    }

    private static String field(Field field) {
        return words(
                Modifier.toString(field.getModifiers() & RELEVANT),
                field.getGenericType().getTypeName(),
                field.getName(),
                value(field));
    }

    /** The compiler copies a constant's value into a plug-in, which would keep the old one. */
    private static String value(Field field) {
        boolean fixed = Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers());
        if (!fixed || !(field.getType().isPrimitive() || field.getType().equals(String.class))) {
            return "";
        }
        try {
            field.setAccessible(true);
            return "= " + field.get(null);
        } catch (IllegalAccessException refused) {
            throw new IllegalStateException(refused);
        }
    }

    private static String names(Type[] types, String separator) {
        return Stream.of(types).map(Type::getTypeName).collect(joining(separator));
    }
}
