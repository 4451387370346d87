// Makes a learner's objects and calls their methods, as driven.py asks on standard input.

package unionmaze;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.*;

public final class Driver {
  /** Java keeps this many frames of a stack trace, so one that has them all is a recursion. */
  private static final int LONGEST_TRACE = 1024;

  private static final int TICKS_TO_FIND_THE_LOOP = 200;

  private static final class Halt extends Error {}

  public static Random random = new Random(0);
  private static long work, reported, limit;
  private static Halt halt;
  private static ClassLoader loader;
  private static final List<Object> objects = new ArrayList<>();
  private static final Map<Object, Integer> numbers = new HashMap<>();

  // java.py writes calls of these into the learner's code.

  public static boolean tick() {
    if (++work <= limit) return true;
    // The loop to blame is in the outermost frame that still moves.
    Halt here = new Halt();
    if (halt == null || here.getStackTrace().length < halt.getStackTrace().length) halt = here;
    if (work > limit + TICKS_TO_FIND_THE_LOOP) throw halt;
    return true;
  }

  public static void sleep(long... time) throws InterruptedException {}

  public static void shuffle(List<?> list, Random... theirs) {
    Collections.shuffle(list, theirs.length > 0 ? theirs[0] : random);
  }

  public static void main(String[] folder) throws IOException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    OutputStream replies = new FileOutputStream(FileDescriptor.out);
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(System.err);
    URL[] classes = {new File(folder[0]).toURI().toURL()};
    loader = freshLoader(classes);
    for (String request; (request = requests.readLine()) != null; ) {
      String reply;
      try {
        if (request.equals("reload")) loader = freshLoader(classes);
        reply = "ok " + answer(request.split(" "));
      } catch (Throwable error) {
        objects.clear();
        numbers.clear();
        reply = failure(error);
      }
      String line = (work - reported) + " " + reply.replaceAll("[\r\n]+", " ") + "\n";
      replies.write(line.getBytes(StandardCharsets.UTF_8));
      reported = work;
    }
    Runtime.getRuntime().halt(0);
  }

  /** Loads their classes anew, static fields and all. Only the driver's own are shared. */
  private static ClassLoader freshLoader(URL[] classes) {
    return new URLClassLoader(classes, Driver.class.getClassLoader()) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        boolean isTheirs = findResource(name.replace('.', '/') + ".class") != null;
        if (!isTheirs || name.startsWith("unionmaze.")) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
      }
    };
  }

  private static String answer(String[] words) throws ReflectiveOperationException {
    switch (words[0]) {
      case "begin":
        limit = work + Long.parseLong(words[1]);
        halt = null;
        random = new Random(Long.parseLong(words[2]));
        objects.clear();
        numbers.clear();
        return "";
      case "allow":
        limit += Long.parseLong(words[1]);
        return "";
      case "new":
        return spelt(make(loader.loadClass(words[1]), Arrays.copyOfRange(words, 2, words.length)));
      case "call":
        return spelt(call(object(words[1]), words[2], Arrays.copyOfRange(words, 3, words.length)));
      case "lists":
        return lists(object(words[1]), Integer.parseInt(words[2]));
      default:
        return "";
    }
  }

  private static Object make(Class<?> kind, String[] words) throws ReflectiveOperationException {
    boolean isInner = kind.isMemberClass() && !Modifier.isStatic(kind.getModifiers());
    for (Constructor<?> constructor : sorted(kind.getDeclaredConstructors())) {
      Object[] arguments = arguments(constructor, words, isInner ? 1 : 0);
      if (arguments == null) continue;
      if (isInner) arguments[0] = make(kind.getEnclosingClass(), new String[0]);
      constructor.setAccessible(true);
      return constructor.newInstance(arguments);
    }
    throw new NoSuchMethodException("no constructor takes these arguments");
  }

  private static Object call(Object target, String name, String[] words)
      throws ReflectiveOperationException {
    List<Method> methods = new ArrayList<>();
    for (Class<?> kind = target.getClass(); kind != Object.class; kind = kind.getSuperclass()) {
      for (Method each : kind.getDeclaredMethods()) if (each.getName().equals(name)) methods.add(each);
      for (Method method : sorted(methods.toArray(new Method[0]))) {
        Object[] arguments = arguments(method, words, 0);
        if (arguments == null) continue;
        method.setAccessible(true);
        return method.invoke(target, arguments);
      }
    }
    throw new NoSuchMethodException(name + " does not take whole numbers");
  }

  /** Reflection gives overloads in no fixed order. */
  private static <T extends Executable> T[] sorted(T[] overloads) {
    Arrays.sort(overloads, Comparator.comparing(Executable::toString));
    return overloads;
  }

  /** The words as arguments, after some that are left empty; or null if they do not suit. */
  private static Object[] arguments(Executable callee, String[] words, int skipped) {
    Class<?>[] kinds = callee.getParameterTypes();
    if (kinds.length != skipped + words.length) return null;
    Object[] arguments = new Object[kinds.length];
    for (int i = skipped; i < kinds.length; i++) {
      if ((arguments[i] = argument(kinds[i], words[i - skipped])) == null) return null;
    }
    return arguments;
  }

  private static Object argument(Class<?> kind, String word) {
    if (!word.contains("..")) {
      if (kind == long.class || kind == Long.class) return Long.valueOf(word);
      return kind == int.class || kind.isAssignableFrom(Integer.class) ? Integer.valueOf(word) : null;
    }
    String[] ends = word.split("\\.\\.");
    List<Integer> items = new ArrayList<>();
    for (int x = Integer.parseInt(ends[0]); x < Integer.parseInt(ends[1]); x++) items.add(x);
    if (kind == int[].class) return items.stream().mapToInt(x -> x).toArray();
    if (kind.isAssignableFrom(Integer[].class)) return items.toArray(new Integer[0]);
    if (kind.isAssignableFrom(ArrayList.class)) return items;
    return kind.isAssignableFrom(LinkedHashSet.class) ? new LinkedHashSet<>(items) : null;
  }

  /** A number as it is, a boolean as 1 or 0, and any other object by a number of its own. */
  private static String spelt(Object value) {
    if (value instanceof Boolean) return (Boolean) value ? "1" : "0";
    if (value == null || value instanceof Integer || value instanceof Long) return "" + value;
    Object key = value instanceof String ? value : new Identity(value);
    if (numbers.putIfAbsent(key, objects.size()) == null) objects.add(value);
    return "@" + numbers.get(key) + ":" + value.getClass().getSimpleName();
  }

  private static final class Identity {
    final Object value;

    Identity(Object value) {
      this.value = value;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Identity && ((Identity) other).value == value;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(value);
    }
  }

  private static Object object(String word) {
    return objects.get(Integer.parseInt(word.substring(1, word.indexOf(':'))));
  }

  private static String lists(Object target, int length) throws IllegalAccessException {
    StringJoiner rows = new StringJoiner(" ");
    for (Class<?> kind = target.getClass(); kind.getClassLoader() == loader; ) {
      for (Field field : kind.getDeclaredFields()) {
        field.setAccessible(true);
        StringJoiner row = new StringJoiner(",");
        for (Object entry : entries(field.get(target), length)) {
          row.add(entry instanceof Integer || entry instanceof Long ? "" + entry : "?");
        }
        if (row.length() > 0) rows.add(row.toString());
      }
      kind = kind.getSuperclass();
    }
    return rows.toString();
  }

  private static List<Object> entries(Object value, int length) {
    List<Object> entries = new ArrayList<>();
    for (int i = 0; i < length && value != null; i++) {
      if (value instanceof HashMap) entries.add(((Map<?, ?>) value).get(i));
      if (value instanceof List && i < ((List<?>) value).size()) entries.add(((List<?>) value).get(i));
      if (value.getClass().isArray() && i < Array.getLength(value)) entries.add(Array.get(value, i));
    }
    return entries;
  }

  /** The kind of failure, the innermost line of theirs, and the cause. */
  private static String failure(Throwable error) {
    while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
      error = error.getCause();
    }
    StackTraceElement[] trace = error.getStackTrace();
    String place = ":0";
    for (int i = trace.length - 1; i >= 0; i--) {
      String name = trace[i].getClassName();
      boolean isTheirs = ((URLClassLoader) loader).findResource(name.replace('.', '/') + ".class") != null;
      if (isTheirs && !name.startsWith("unionmaze.")) {
        place = trace[i].getFileName() + ":" + trace[i].getLineNumber();
      }
    }
    if (trace.length >= LONGEST_TRACE) return "deep " + place;
    if (error instanceof Halt) return "halt " + place;
    String cause = error.getMessage() == null ? "" : ": " + error.getMessage();
    return "crash " + place + " " + error.getClass().getSimpleName() + cause;
  }
}
