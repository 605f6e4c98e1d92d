package fivefold.lan.wire;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.jr.ob.JSON;
import fivefold.game.text.Ids;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object. A field that is missing reads as empty, and one of the wrong type is a {@link ProtocolViolation}. */
public final class Message {
    private static final JSON MAPPER = JSON.std;

    private final Map<String, @Nullable Object> fields;

    private Message(Map<String, @Nullable Object> fields) {
        this.fields = fields;
    }

    public static Message of(String type) {
        return part().with("type", type);
    }

    /** An object inside a message. */
    public static Message part() {
        return new Message(new LinkedHashMap<>());
    }

    public static Message read(byte[] json) {
        try (JsonParser parser = MAPPER.createParser(json)) {
            Object value = MAPPER.anyFrom(parser);
            if (parser.nextToken() != null) {
                throw new ProtocolViolation("text after the message");
            }
            return wrap(value, "a message");
        } catch (IOException malformed) {
            throw new ProtocolViolation("not JSON");
        }
    }

    /** Takes text, numbers, truth values, constants, parts and lists of those. Null leaves the field out. */
    public Message with(String field, @Nullable Object value) {
        if (value != null) {
            fields.put(field, plain(value));
        }
        return this;
    }

    public byte[] bytes() {
        try {
            return MAPPER.asBytes(fields);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public String type() {
        return text("type");
    }

    public boolean has(String field) {
        return fields.get(field) != null;
    }

    public String text(String field) {
        return as(String.class, fields.get(field), field, "");
    }

    public boolean flag(String field) {
        return as(Boolean.class, fields.get(field), field, false);
    }

    /** A whole number that is not negative. */
    public long count(String field) {
        Object value = requireNonNullElse(fields.get(field), 0);
        if (!(value instanceof Integer || value instanceof Long) || ((Number) value).longValue() < 0) {
            throw new ProtocolViolation(field + " is not a count");
        }
        return ((Number) value).longValue();
    }

    public <E extends Enum<E>> E choice(String field, Class<E> type) {
        E constant = Ids.find(type, text(field));
        if (constant == null) {
            throw new ProtocolViolation(field + " is not one of " + Ids.choices(type));
        }
        return constant;
    }

    public Message part(String field) {
        return wrap(fields.get(field), field);
    }

    public List<Message> parts(String field) {
        return list(field).stream().map(element -> wrap(element, field)).toList();
    }

    public List<Integer> integers(String field) {
        return list(field).stream()
                .map(element -> as(Integer.class, element, field, 0))
                .toList();
    }

    private List<?> list(String field) {
        Object value = requireNonNullElse(fields.get(field), List.of());
        if (value instanceof List<?> list) {
            return list;
        }
        throw new ProtocolViolation(field + " is not a list");
    }

    private static <T> T as(Class<T> type, @Nullable Object value, String field, T absent) {
        if (value != null && !type.isInstance(value)) {
            throw new ProtocolViolation(field + " has the wrong type");
        }
        return value == null ? absent : type.cast(value);
    }

    private static Message wrap(@Nullable Object value, String what) {
        if (!(value instanceof Map<?, ?> object)) {
            throw new ProtocolViolation(what + " is not an object");
        }
        Message message = part();
        object.forEach((name, field) -> message.fields.put(String.valueOf(name), field));
        return message;
    }

    private static Object plain(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Message::plain).toList();
        }
        return value instanceof Message part
                ? part.fields
                : value instanceof Enum<?> constant ? Ids.of(constant) : value;
    }
}
