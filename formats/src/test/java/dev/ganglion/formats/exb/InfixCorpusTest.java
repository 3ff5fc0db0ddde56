package dev.ganglion.formats.exb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.check.ExbChecks;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.vm.Evaluator;
import dev.ganglion.formats.exb.vm.Machine;
import dev.ganglion.formats.exb.vm.Uses;
import dev.ganglion.testkit.Corpus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InfixCorpusTest {
    private record Use(HostFile file, int index, Expression expression, Scope scope) {}

    private static final Map<String, ExbType> TYPES = Map.of(
            "Int",
            ExbType.INT,
            "Bool",
            ExbType.BOOL,
            "Float",
            ExbType.FLOAT,
            "String",
            ExbType.STRING,
            "Vector3F",
            ExbType.VECTOR3F);

    private static List<Use> uses() {
        List<Use> uses = new ArrayList<>();
        for (HostFile file : HostFile.withExpressions()) {
            BlackboardNames names = BlackboardNames.of(file.blackboard());
            Map<Integer, Mapping> parameters = new HashMap<>();
            for (TextNode node : file.json()
                    .filter(json -> file.isAinb())
                    .map(json -> at(json, "Nodes").asList())
                    .orElse(List.of())) {
                if (at(node, "Node Type").asString().equals("Element_Expression")) {
                    TextNode property =
                            at(at(node, "Properties"), "Int").asList().get(0);
                    parameters.put(
                            at(property, "Expression Index").asInt(),
                            at(node, "Parameters").asMapping());
                }
            }
            List<Expression> expressions = file.exb().expressions();
            for (int i = 0; i < expressions.size(); i++) {
                Expression expression = expressions.get(i);
                Scope scope = Scope.ofParameter(names, expression.inputType(), expression.outputType());
                if (parameters.containsKey(i)) {
                    scope = scope.withPorts(
                            ports(at(parameters.get(i), "Inputs")), ports(at(parameters.get(i), "Outputs")));
                }
                uses.add(new Use(file, i, expression, scope));
            }
        }
        return uses;
    }

    private static TextNode at(TextNode node, String key) {
        return node.asMapping().get(key).orElseThrow();
    }

    private static Map<ExbType, List<String>> ports(TextNode byType) {
        Map<ExbType, List<String>> ports = new HashMap<>();
        for (Mapping.Entry list : byType.asMapping().entries()) {
            ports.put(
                    TYPES.getOrDefault(list.name(), ExbType.NONE),
                    list.value().asList().stream()
                            .map(each -> at(each, "Name").asString())
                            .toList());
        }
        return ports;
    }

    @Test
    void sourceKeepsTheMeaningAndWithItsHintTheInstructions() {
        int published = 0;
        int identical = 0;
        for (Use use : uses()) {
            Infix.Decompiled source = Infix.decompile(use.expression(), use.scope());
            String what = use.file() + ", expression " + use.index() + ":\n" + source.text();
            Expression compiled = Infix.compile(source.text(), use.scope());
            for (int seed = 0; seed < 20; seed++) {
                assertThat(TestHost.behaviour(compiled, seed))
                        .as(what)
                        .isEqualTo(TestHost.behaviour(use.expression(), seed));
            }
            assertThat(Infix.decompile(compiled, use.scope()))
                    .isEqualTo(new Infix.Decompiled(source.text(), Mapping.EMPTY));
            assertThat(Infix.compile(Scalar.of(source.text()), use.scope(), source.hint()))
                    .as(what)
                    .isEqualTo(use.expression());
            if (use.file().json().isPresent()) {
                assertThat(source.text()).as(what).doesNotStartWith("listing");
            }
            if (use.file().path().startsWith(Corpus.path("ainb/found"))) {
                published++;
                identical += compiled.main().equals(use.expression().main()) ? 1 : 0;
            }
        }
        assertThat(published).isEqualTo(115);
        assertThat(identical).isGreaterThanOrEqualTo(113);
    }

    @Test
    void opcodesGiveWhatTheirOutputsAreNamedAfter() {
        int cases = 0;
        for (Use use : uses()) {
            if (use.file().path().getFileName().toString().startsWith("Opcodes")) {
                Uses.Port port = Uses.ports(use.expression()).get(0);
                String name = use.scope().ports(true, port.type()).get(0);
                String expected = name.substring(name.lastIndexOf(" = ") + 3)
                        .replace('(', '[')
                        .replace(')', ']');
                TestHost host = new TestHost(0);
                Evaluator evaluator = new Machine().use(use.expression());
                evaluator.setUp(Value.none(), host);
                evaluator.evaluate(Value.none(), host);
                assertThat(host.output(port.type(), 0))
                        .as(name)
                        .contains(Value.parse(Text.of("value: " + expected)
                                .tree()
                                .asMapping()
                                .get("value")
                                .orElseThrow()));
                cases++;
            }
        }
        assertThat(cases).isEqualTo(43);
    }

    @Test
    void noExpressionHasAFinding() {
        Context context = Context.create();
        for (Use use : uses()) {
            ExbChecks.checkCode(
                    use.file().exb(),
                    use.index(),
                    use.file().blackboard(),
                    use.file().toString(),
                    context);
            if (use.file().json().isPresent()) {
                ExbChecks.checkPorts(
                        use.file().exb(), use.index(), use.scope(), use.file().toString(), context);
            }
        }
        assertThat(context.findings()).isEmpty();
    }
}
