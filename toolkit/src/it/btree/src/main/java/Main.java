import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.Status;

/** A game that has only {@code ganglion-btree} as its dependency. */
public final class Main {
    public static void main(String[] args) {
        BehaviorTree tree = BehaviorTree.parse("<behaviorTree><action name='greet'/></behaviorTree>");
        StringBuilder agent = new StringBuilder();
        tree.bind(new Bindings<StringBuilder>().action("greet", Main::greet)).start(agent).step();

        String classPath = System.getProperty("java.class.path");
        if (!agent.toString().equals("hello") || classPath.split(java.io.File.pathSeparator).length != 2) {
            throw new AssertionError(agent + " with " + classPath);
        }
    }

    private static Status greet(StringBuilder agent) {
        agent.append("hello");
        return Status.SUCCESS;
    }
}
