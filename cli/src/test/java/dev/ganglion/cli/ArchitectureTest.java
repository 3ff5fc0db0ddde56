package dev.ganglion.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The arrows between the modules point one way. */
class ArchitectureTest {
    private static JavaClasses classes;

    @BeforeAll
    static void read() {
        classes = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.ganglion");
    }

    @AfterAll
    static void release() {
        classes = null;
    }

    @Test
    void eachModuleUsesOnlyThoseBelowIt() {
        var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String module : List.of("core", "btree", "archive", "formats", "toolkit", "studio", "cli")) {
            layers = layers.layer(module).definedBy("dev.ganglion." + module + "..");
        }
        layers.whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("btree")
                .mayNotAccessAnyLayer()
                .whereLayer("archive")
                .mayOnlyAccessLayers("core")
                .whereLayer("formats")
                .mayOnlyAccessLayers("core", "btree")
                .whereLayer("toolkit")
                .mayOnlyAccessLayers("core", "archive", "formats")
                .whereLayer("studio")
                .mayOnlyAccessLayers("core", "toolkit")
                .whereLayer("cli")
                .mayOnlyAccessLayers("core", "toolkit", "studio")
                .check(classes);
    }

    @Test
    void oneListNamesTheFormats() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.ganglion.formats..")
                .and()
                .doNotHaveFullyQualifiedName("dev.ganglion.toolkit.formats.Formats")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.ganglion.formats..")
                .check(classes);
    }

    @Test
    void formatsFormNoCycle() {
        slices().matching("dev.ganglion.formats.(*)..")
                .should()
                .beFreeOfCycles()
                .check(classes);
    }

    @Test
    void theEngineNeedsTheJdkAlone() {
        noClasses()
                .that()
                .resideInAPackage("dev.ganglion.btree..")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages("", "dev.ganglion.btree..", "java..", "javax..", "org.xml..", "org.jspecify..")
                .check(classes);
    }

    @Test
    void thereIsNoGlobalState() {
        fields().that().areStatic().should().beFinal().check(classes);
    }
}
