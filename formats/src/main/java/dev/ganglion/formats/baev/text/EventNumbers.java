package dev.ganglion.formats.baev.text;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.baev.Baev;
import java.util.List;

/** The events of Tears of the Kingdom. An event's number is its position in the list of its kind. */
public final class EventNumbers {
    private static final List<String> TRIGGERS = words("""
            AtSound AttackCharge ObjThrow ObjGrab ObjPut WeaponDrawn WeaponHold Jump Break Face FaceTalk UpdateAtCol
            CrossFade EyeBlink EmitEffect OpenMessage Voice FireExtinguish GrabDelete StartFeedbackControl
            ParameterChange SheikahStoneGrab SheikahStonePut SheikahStoneGrabWaist SheikahStoneReturnWaist
            ResetBoneControl ResetWeatherChangedFlag ChangeSignal Flap UpdateHeartGauge Show RumbleControllerTrigger
            CameraReset FadeStart PlayerFace SpurKick ApproachStart NpcRitoTakeOff NpcRitoLanding
            ActivateWeaponAbility SheikahStoneGrabWaistRight ClimbEnd DecideAttackPos RequestZonauMaterial
            ActivateArmorAbility ChangableSprain DungeonGoronBossRestoreRLeg DungeonGoronBossRestoreLLeg
            SwordCancelStart
            """);

    private static final List<String> HOLDS = words("""
            AtCollision ShieldAtCollision Ragdoll JstAvdRec AcceptInput Guard AnmSeqCancel SwordCancel JumpCancel
            FailedCancel Trans Rotate NoChangeAS NoChangeFaceAS NoCurveInputAS Noise AwarenessScale WeaponBlur
            ReleaseStirrupL ReleaseStirrupR ReleaseReinsL ReleaseReinsR NoFaceControll EyelidControl ModelInvisible
            PredictionShoot IK AnmGroup FixedMoveDirection OffTgSensorFilter OffHelperBone SpecialBoneControl Sync
            OffCloth NoFeedbackControl ChanceAttackAfter ShapeChange NoAutoAim KeepBoneControlAngle FreeMoving Lie
            NoSeFloorContact Slip ChangeGround EffectOn WeaponBreakFinish NoLegBendOnHorse ChangeSeFloorContact
            PreAttack ReleaseWeapon RumbleControllerHold HeadEquipNoDisplay ChangeForm RemovePartial FloorContact
            AcceptOneTouchBond JustGuard NoSpurs BurstPeriod DungeonBossZoraFinVisible DungeonBossZoraSharkFinVisible
            LimitLookIK Dodge GetOffBack OverrideReaction NoWeaponAbility InvalidAutoHeadLookIK BowCharge Rolling
            WeaponInvisible YunboAccessoryVisible MogurudoWaitEating DungeonBossGoronBreakableRoot
            ZonauGolemEyeLightOn MogurudoVacuum ZonauGolemEnableZonauParts Showing FixPlayerLookPos ForbidRagdoll
            DrakeDisableTailRagdoll ChangeGlideAnm DisableHandIK InvalidChangeGlideAnm AttachmentVisibleOn Spraining
            DisableBoneModifier ForbidJustAvoid LadderStepSync FittingModelToSlope HasToSyncRiderAnm
            DisableAIScheduleLOD NoBlinkChangeFaceEmotion DisableGuard LookIKReturn GuardBreak FootIK BounceSuppressor
            DisableSpineIK DisableArmFaceEvent DisableIKTargetRotation
            """);

    private EventNumbers() {}

    private static List<String> words(String text) {
        return List.of(text.strip().split("\\s+"));
    }

    /** The kind that an event with these holds has, unless its text says otherwise. */
    public static int usualKind(List<Baev.Mark> holds) {
        return holds.isEmpty() ? Baev.Event.TRIGGER : Baev.Event.HOLD;
    }

    /** The number that an event gets from its name alone, or -1. */
    public static int usualNumber(Baev.Event event) {
        return usualNumber(event.name(), event.triggers(), event.holds());
    }

    private static int usualNumber(String name, List<Baev.Mark> triggers, List<Baev.Mark> holds) {
        if (triggers.isEmpty() && holds.isEmpty()) {
            return Math.max(0, TRIGGERS.contains(name) ? TRIGGERS.indexOf(name) : HOLDS.indexOf(name));
        }
        return (triggers.isEmpty() ? HOLDS : TRIGGERS).indexOf(name);
    }

    /** The number of an event whose text gives none. {@code advice} says how the text could give one. */
    public static int require(
            String name, Place place, List<Baev.Mark> triggers, List<Baev.Mark> holds, String advice) {
        int number = usualNumber(name, triggers, holds);
        if (number >= 0) {
            return number;
        }
        boolean hold = triggers.isEmpty();
        String problem = (hold ? TRIGGERS : HOLDS).contains(name)
                ? "'" + name + "' is a " + (hold ? "trigger, not a hold" : "hold, not a trigger")
                : Spelling.unknown(hold ? "hold event" : "trigger event", name, hold ? HOLDS : TRIGGERS);
        throw GanglionException.invalid(
                place, problem + " (for an event that Tears of the Kingdom lacks, " + advice + ")");
    }
}
