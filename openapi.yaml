openapi: 3.1.0
info:
  title: Movekeeper
  version: 0.1.0
  description: A referee for tabletop role-playing games. Expect later releases to add fields, enum values
    such as refusal codes, prompt kinds, and types of event, sheet and roll.
  license:
    name: MIT
    identifier: MIT
paths:
  /v1/campaigns:
    post:
      operationId: createCampaign
      tags:
      - campaigns
      summary: Start a campaign, and become its GM
      description: Needs one of the server's API keys, if it has any.
      security:
      - apiKey: []
      - {}
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '201':
          description: A new campaign, and the way into it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignCreation'
          links:
            campaign:
              operationId: campaign
              parameters:
                campaignId: $response.body#/campaign/id
            updateCampaign:
              operationId: updateCampaign
              parameters:
                campaignId: $response.body#/campaign/id
            eraseCampaign:
              operationId: eraseCampaign
              parameters:
                campaignId: $response.body#/campaign/id
            log:
              operationId: log
              parameters:
                campaignId: $response.body#/campaign/id
            createCharacter:
              operationId: createCharacter
              parameters:
                campaignId: $response.body#/campaign/id
            rollDice:
              operationId: rollDice
              parameters:
                campaignId: $response.body#/campaign/id
            diceOdds:
              operationId: diceOdds
              parameters:
                campaignId: $response.body#/campaign/id
            exportCampaign:
              operationId: exportCampaign
              parameters:
                campaignId: $response.body#/campaign/id
            downloadLog:
              operationId: downloadLog
              parameters:
                campaignId: $response.body#/campaign/id
            forkCampaign:
              operationId: forkCampaign
              parameters:
                campaignId: $response.body#/campaign/id
            campaignGame:
              operationId: campaignGame
              parameters:
                campaignId: $response.body#/campaign/id
            undo:
              operationId: undo
              parameters:
                campaignId: $response.body#/campaign/id
            undoPreview:
              operationId: undoPreview
              parameters:
                campaignId: $response.body#/campaign/id
            callPause:
              operationId: callPause
              parameters:
                campaignId: $response.body#/campaign/id
            liftPause:
              operationId: liftPause
              parameters:
                campaignId: $response.body#/campaign/id
            homebrew:
              operationId: homebrew
              parameters:
                campaignId: $response.body#/campaign/id
            setHomebrew:
              operationId: setHomebrew
              parameters:
                campaignId: $response.body#/campaign/id
            homebrewPreview:
              operationId: homebrewPreview
              parameters:
                campaignId: $response.body#/campaign/id
            removeHomebrew:
              operationId: removeHomebrew
              parameters:
                campaignId: $response.body#/campaign/id
            uploadHomebrew:
              operationId: uploadHomebrew
              parameters:
                campaignId: $response.body#/campaign/id
            downloadHomebrew:
              operationId: downloadHomebrew
              parameters:
                campaignId: $response.body#/campaign/id
            importCharacter:
              operationId: importCharacter
              parameters:
                campaignId: $response.body#/campaign/id
            inbox:
              operationId: inbox
              parameters:
                campaignId: $response.body#/campaign/id
            addMember:
              operationId: addMember
              parameters:
                campaignId: $response.body#/campaign/id
            invites:
              operationId: invites
              parameters:
                campaignId: $response.body#/campaign/id
            createInvite:
              operationId: createInvite
              parameters:
                campaignId: $response.body#/campaign/id
            endScene:
              operationId: endScene
              parameters:
                campaignId: $response.body#/campaign/id
            endSession:
              operationId: endSession
              parameters:
                campaignId: $response.body#/campaign/id
            createPost:
              operationId: createPost
              parameters:
                campaignId: $response.body#/campaign/id
            recap:
              operationId: recap
              parameters:
                campaignId: $response.body#/campaign/id
            diceStatistics:
              operationId: diceStatistics
              parameters:
                campaignId: $response.body#/campaign/id
            stream:
              operationId: stream
              parameters:
                campaignId: $response.body#/campaign/id
            createThreat:
              operationId: createThreat
              parameters:
                campaignId: $response.body#/campaign/id
            createTrack:
              operationId: createTrack
              parameters:
                campaignId: $response.body#/campaign/id
            webhooks:
              operationId: webhooks
              parameters:
                campaignId: $response.body#/campaign/id
            createWebhook:
              operationId: createWebhook
              parameters:
                campaignId: $response.body#/campaign/id
            withdrawWrite:
              operationId: withdrawWrite
              parameters:
                campaignId: $response.body#/campaign/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCampaign'
  /v1/campaigns/{campaignId}:
    get:
      operationId: campaign
      tags:
      - campaigns
      summary: Read the campaign, as you may see it
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: version
        in: query
        description: Read the campaign as it was after this commit.
        schema:
          maximum: 2147483647
          minimum: 1
          type: integer
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: One table's game, as you may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
    patch:
      operationId: updateCampaign
      tags:
      - campaigns
      summary: Change the campaign's name, settings or GM notes
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: A campaign after an edit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignResult'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignEdit'
    delete:
      operationId: eraseCampaign
      tags:
      - campaigns
      summary: Erase the campaign and its whole log, for good
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: expectedVersion
        in: query
        description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - $ref: '#/components/parameters/Act-As'
      responses:
        '204':
          description: A campaign that is gone for good.
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/log:
    get:
      operationId: log
      tags:
      - campaigns
      summary: Read the campaign's commits, a page at a time
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: after
        in: query
        description: Only commits after this version.
        schema:
          default: 0
          maximum: 2147483647
          minimum: 0
          type: integer
      - name: before
        in: query
        description: Only commits before this version.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - name: order
        in: query
        schema:
          enum:
          - ASC
          - DESC
          title: Order
          type: string
          default: ASC
      - name: limit
        in: query
        schema:
          default: 100
          maximum: 500
          minimum: 1
          type: integer
      - name: characterId
        in: query
        description: Only commits that involve this character.
        schema:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      - name: session
        in: query
        description: Only commits of this game session.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - name: text
        in: query
        description: Only commits whose summary has this in it, in any letter case.
        schema:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: Some of a campaign's commits. Those with nothing for you are left out.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogPage'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/characters:
    post:
      operationId: createCharacter
      tags:
      - characters
      summary: Make a character
      description: Made by a GM with no `memberId`, it is an NPC. Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '201':
          description: What a write did, with the character that it was about.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterResult'
          links:
            character:
              operationId: character
              parameters:
                campaignId: $request.path.campaignId
                characterId: $response.body#/character/id
            updateCharacter:
              operationId: updateCharacter
              parameters:
                campaignId: $request.path.campaignId
                characterId: $response.body#/character/id
            removeCharacter:
              operationId: removeCharacter
              parameters:
                campaignId: $request.path.campaignId
                characterId: $response.body#/character/id
            playableMoves:
              operationId: playableMoves
              parameters:
                campaignId: $request.path.campaignId
                characterId: $response.body#/character/id
            blightburgFaceDanger:
              operationId: blightburgFaceDanger
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgFight:
              operationId: blightburgFight
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgThreaten:
              operationId: blightburgThreaten
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgDeceive:
              operationId: blightburgDeceive
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgReadBodyLanguage:
              operationId: blightburgReadBodyLanguage
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgManipulate:
              operationId: blightburgManipulate
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgConvince:
              operationId: blightburgConvince
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgLeadIntoBattle:
              operationId: blightburgLeadIntoBattle
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgInterrogate:
              operationId: blightburgInterrogate
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgShadow:
              operationId: blightburgShadow
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgForge:
              operationId: blightburgForge
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgOrate:
              operationId: blightburgOrate
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgPoison:
              operationId: blightburgPoison
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgOppose:
              operationId: blightburgOppose
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgTakeTheDevilsSeat:
              operationId: blightburgTakeTheDevilsSeat
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgCompel:
              operationId: blightburgCompel
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgResistBlight:
              operationId: blightburgResistBlight
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgSeekAContract:
              operationId: blightburgSeekAContract
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgSummon:
              operationId: blightburgSummon
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgSealAPact:
              operationId: blightburgSealAPact
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgCastASpell:
              operationId: blightburgCastASpell
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgAskAQuestion:
              operationId: blightburgAskAQuestion
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgSpendShadowHold:
              operationId: blightburgSpendShadowHold
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgStopShadowing:
              operationId: blightburgStopShadowing
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgWithdrawOpposition:
              operationId: blightburgWithdrawOpposition
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgReadForgery:
              operationId: blightburgReadForgery
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgLeaveTheDevilsSeat:
              operationId: blightburgLeaveTheDevilsSeat
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgBanish:
              operationId: blightburgBanish
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            blightburgDeclareBetrayal:
              operationId: blightburgDeclareBetrayal
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            quickTry:
              operationId: quickTry
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            quickTapAPower:
              operationId: quickTapAPower
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            quickDigDeeper:
              operationId: quickDigDeeper
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            quickCrossTheLine:
              operationId: quickCrossTheLine
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            quickTakeTheLowRoad:
              operationId: quickTakeTheLowRoad
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            quickGrounding:
              operationId: quickGrounding
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            quickSevering:
              operationId: quickSevering
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            quickCallTheOldGods:
              operationId: quickCallTheOldGods
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            quickRipTheVeil:
              operationId: quickRipTheVeil
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
            quickWalkWithoutRhythm:
              operationId: quickWalkWithoutRhythm
              parameters:
                campaignId: $request.path.campaignId
              requestBody:
                characterId: $response.body#/character/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCharacter'
  /v1/campaigns/{campaignId}/characters/{characterId}:
    get:
      operationId: character
      tags:
      - characters
      summary: Read a character and their sheet
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: characterId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: A PC or an NPC.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
    patch:
      operationId: updateCharacter
      tags:
      - characters
      summary: Edit your character, or as a GM any
      description: This is also how an NPC is hidden or revealed. Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: characterId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: What a write did, with the character that it was about.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterResult'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CharacterEdit'
    delete:
      operationId: removeCharacter
      tags:
      - characters
      summary: Take a character out of the campaign, cancelling what waits on them
      description: Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: characterId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: reason
        in: query
        schema:
          maxLength: 10000
          pattern: ^[^\x00]*$
          type: string
      - name: expectedVersion
        in: query
        description: Refuse with VERSION_CONFLICT unless the thing itself is at this version.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/characters/{characterId}/moves:
    get:
      operationId: playableMoves
      tags:
      - characters
      summary: List the moves that you can make for a character now, and why not the others
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: characterId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: Every move and follow-up of the game, for one character.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayableMoves'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/rolls:
    post:
      operationId: rollDice
      tags:
      - dice
      summary: Roll a formula such as `4d6kh3+1`
      description: The result is in the event `DICE_ROLLED`. Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FreeRoll'
  /v1/campaigns/{campaignId}/rolls/odds:
    post:
      operationId: diceOdds
      tags:
      - dice
      summary: Count the exact odds of each total of a formula
      description: This changes nothing. Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: Every total that a formula can give, from the lowest up.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiceOdds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DiceFormula'
  /v1/campaigns/{campaignId}/export:
    get:
      operationId: exportCampaign
      tags:
      - exports
      summary: Download the whole history, to keep or to import
      description: schema/export.schema.json describes it. Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: Download the whole history, to keep or to import
          content:
            application/json: {}
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/log/download:
    get:
      operationId: downloadLog
      tags:
      - exports
      summary: Download the whole log, as you may see it
      description: '`movekeeper verify` checks its dice. Needs a member''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: Download the whole log, as you may see it
          content:
            application/json: {}
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/import:
    post:
      operationId: importCampaign
      tags:
      - exports
      summary: Start a campaign from an export, and become its GM
      description: The body is the export. Needs one of the server's API keys, if it has any.
      security:
      - apiKey: []
      - {}
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '201':
          description: A new campaign, and the way into it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignCreation'
          links:
            campaign:
              operationId: campaign
              parameters:
                campaignId: $response.body#/campaign/id
            updateCampaign:
              operationId: updateCampaign
              parameters:
                campaignId: $response.body#/campaign/id
            eraseCampaign:
              operationId: eraseCampaign
              parameters:
                campaignId: $response.body#/campaign/id
            log:
              operationId: log
              parameters:
                campaignId: $response.body#/campaign/id
            createCharacter:
              operationId: createCharacter
              parameters:
                campaignId: $response.body#/campaign/id
            rollDice:
              operationId: rollDice
              parameters:
                campaignId: $response.body#/campaign/id
            diceOdds:
              operationId: diceOdds
              parameters:
                campaignId: $response.body#/campaign/id
            exportCampaign:
              operationId: exportCampaign
              parameters:
                campaignId: $response.body#/campaign/id
            downloadLog:
              operationId: downloadLog
              parameters:
                campaignId: $response.body#/campaign/id
            forkCampaign:
              operationId: forkCampaign
              parameters:
                campaignId: $response.body#/campaign/id
            campaignGame:
              operationId: campaignGame
              parameters:
                campaignId: $response.body#/campaign/id
            undo:
              operationId: undo
              parameters:
                campaignId: $response.body#/campaign/id
            undoPreview:
              operationId: undoPreview
              parameters:
                campaignId: $response.body#/campaign/id
            callPause:
              operationId: callPause
              parameters:
                campaignId: $response.body#/campaign/id
            liftPause:
              operationId: liftPause
              parameters:
                campaignId: $response.body#/campaign/id
            homebrew:
              operationId: homebrew
              parameters:
                campaignId: $response.body#/campaign/id
            setHomebrew:
              operationId: setHomebrew
              parameters:
                campaignId: $response.body#/campaign/id
            homebrewPreview:
              operationId: homebrewPreview
              parameters:
                campaignId: $response.body#/campaign/id
            removeHomebrew:
              operationId: removeHomebrew
              parameters:
                campaignId: $response.body#/campaign/id
            uploadHomebrew:
              operationId: uploadHomebrew
              parameters:
                campaignId: $response.body#/campaign/id
            downloadHomebrew:
              operationId: downloadHomebrew
              parameters:
                campaignId: $response.body#/campaign/id
            importCharacter:
              operationId: importCharacter
              parameters:
                campaignId: $response.body#/campaign/id
            inbox:
              operationId: inbox
              parameters:
                campaignId: $response.body#/campaign/id
            addMember:
              operationId: addMember
              parameters:
                campaignId: $response.body#/campaign/id
            invites:
              operationId: invites
              parameters:
                campaignId: $response.body#/campaign/id
            createInvite:
              operationId: createInvite
              parameters:
                campaignId: $response.body#/campaign/id
            endScene:
              operationId: endScene
              parameters:
                campaignId: $response.body#/campaign/id
            endSession:
              operationId: endSession
              parameters:
                campaignId: $response.body#/campaign/id
            createPost:
              operationId: createPost
              parameters:
                campaignId: $response.body#/campaign/id
            recap:
              operationId: recap
              parameters:
                campaignId: $response.body#/campaign/id
            diceStatistics:
              operationId: diceStatistics
              parameters:
                campaignId: $response.body#/campaign/id
            stream:
              operationId: stream
              parameters:
                campaignId: $response.body#/campaign/id
            createThreat:
              operationId: createThreat
              parameters:
                campaignId: $response.body#/campaign/id
            createTrack:
              operationId: createTrack
              parameters:
                campaignId: $response.body#/campaign/id
            webhooks:
              operationId: webhooks
              parameters:
                campaignId: $response.body#/campaign/id
            createWebhook:
              operationId: createWebhook
              parameters:
                campaignId: $response.body#/campaign/id
            withdrawWrite:
              operationId: withdrawWrite
              parameters:
                campaignId: $response.body#/campaign/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json: {}
  /v1/campaigns/{campaignId}/fork:
    post:
      operationId: forkCampaign
      tags:
      - exports
      summary: Start a campaign with this one's history, and become its GM
      description: It rolls dice of its own. Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '201':
          description: A new campaign, and the way into it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignCreation'
          links:
            campaign:
              operationId: campaign
              parameters:
                campaignId: $response.body#/campaign/id
            updateCampaign:
              operationId: updateCampaign
              parameters:
                campaignId: $response.body#/campaign/id
            eraseCampaign:
              operationId: eraseCampaign
              parameters:
                campaignId: $response.body#/campaign/id
            log:
              operationId: log
              parameters:
                campaignId: $response.body#/campaign/id
            createCharacter:
              operationId: createCharacter
              parameters:
                campaignId: $response.body#/campaign/id
            rollDice:
              operationId: rollDice
              parameters:
                campaignId: $response.body#/campaign/id
            diceOdds:
              operationId: diceOdds
              parameters:
                campaignId: $response.body#/campaign/id
            exportCampaign:
              operationId: exportCampaign
              parameters:
                campaignId: $response.body#/campaign/id
            downloadLog:
              operationId: downloadLog
              parameters:
                campaignId: $response.body#/campaign/id
            forkCampaign:
              operationId: forkCampaign
              parameters:
                campaignId: $response.body#/campaign/id
            campaignGame:
              operationId: campaignGame
              parameters:
                campaignId: $response.body#/campaign/id
            undo:
              operationId: undo
              parameters:
                campaignId: $response.body#/campaign/id
            undoPreview:
              operationId: undoPreview
              parameters:
                campaignId: $response.body#/campaign/id
            callPause:
              operationId: callPause
              parameters:
                campaignId: $response.body#/campaign/id
            liftPause:
              operationId: liftPause
              parameters:
                campaignId: $response.body#/campaign/id
            homebrew:
              operationId: homebrew
              parameters:
                campaignId: $response.body#/campaign/id
            setHomebrew:
              operationId: setHomebrew
              parameters:
                campaignId: $response.body#/campaign/id
            homebrewPreview:
              operationId: homebrewPreview
              parameters:
                campaignId: $response.body#/campaign/id
            removeHomebrew:
              operationId: removeHomebrew
              parameters:
                campaignId: $response.body#/campaign/id
            uploadHomebrew:
              operationId: uploadHomebrew
              parameters:
                campaignId: $response.body#/campaign/id
            downloadHomebrew:
              operationId: downloadHomebrew
              parameters:
                campaignId: $response.body#/campaign/id
            importCharacter:
              operationId: importCharacter
              parameters:
                campaignId: $response.body#/campaign/id
            inbox:
              operationId: inbox
              parameters:
                campaignId: $response.body#/campaign/id
            addMember:
              operationId: addMember
              parameters:
                campaignId: $response.body#/campaign/id
            invites:
              operationId: invites
              parameters:
                campaignId: $response.body#/campaign/id
            createInvite:
              operationId: createInvite
              parameters:
                campaignId: $response.body#/campaign/id
            endScene:
              operationId: endScene
              parameters:
                campaignId: $response.body#/campaign/id
            endSession:
              operationId: endSession
              parameters:
                campaignId: $response.body#/campaign/id
            createPost:
              operationId: createPost
              parameters:
                campaignId: $response.body#/campaign/id
            recap:
              operationId: recap
              parameters:
                campaignId: $response.body#/campaign/id
            diceStatistics:
              operationId: diceStatistics
              parameters:
                campaignId: $response.body#/campaign/id
            stream:
              operationId: stream
              parameters:
                campaignId: $response.body#/campaign/id
            createThreat:
              operationId: createThreat
              parameters:
                campaignId: $response.body#/campaign/id
            createTrack:
              operationId: createTrack
              parameters:
                campaignId: $response.body#/campaign/id
            webhooks:
              operationId: webhooks
              parameters:
                campaignId: $response.body#/campaign/id
            createWebhook:
              operationId: createWebhook
              parameters:
                campaignId: $response.body#/campaign/id
            withdrawWrite:
              operationId: withdrawWrite
              parameters:
                campaignId: $response.body#/campaign/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Fork'
  /v1/games:
    get:
      operationId: games
      tags:
      - games
      summary: List the games
      description: Anybody may call this.
      security: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: The games that this server referees.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: The reply that you hold is still good.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/games/{game}:
    get:
      operationId: game
      tags:
      - games
      summary: 'Describe a game: its moves with their inputs and outcomes, and its sheet'
      description: Anybody may call this.
      security: []
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          minLength: 1
          examples:
          - blightburg
          - the-quick
          - homebrew
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: A game with all its moves.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: The reply that you hold is still good.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/game:
    get:
      operationId: campaignGame
      tags:
      - games
      summary: Describe the game as this campaign plays it
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: A game with all its moves.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: The reply that you hold is still good.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/undo:
    post:
      operationId: undo
      tags:
      - history
      summary: Take back the last play, or all since a version
      description: The log keeps it, marked as undone. Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Undo'
  /v1/campaigns/{campaignId}/undo/preview:
    post:
      operationId: undoPreview
      tags:
      - history
      summary: Say what this undo would take back, or why it would be refused
      description: This changes nothing. Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: What an undo would do if it were sent now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UndoPreview'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Undo'
  /v1/campaigns/{campaignId}/pause:
    post:
      operationId: callPause
      tags:
      - history
      summary: Call the safety pause
      description: Nothing that is stored, logged or sent says who did. Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
    delete:
      operationId: liftPause
      tags:
      - history
      summary: Lift the safety pause
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: expectedVersion
        in: query
        description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/homebrew:
    get:
      operationId: homebrew
      tags:
      - homebrew
      summary: Read the campaign's homebrew
      description: Players see its moves in the campaign's game. Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: A campaign's homebrew.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Homebrew'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
    put:
      operationId: setHomebrew
      tags:
      - homebrew
      summary: Replace the campaign's homebrew
      description: Plays that are waiting keep the rules they started with. Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: What a campaign's homebrew does to its game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HomebrewSummary'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHomebrew'
    delete:
      operationId: removeHomebrew
      tags:
      - homebrew
      summary: Go back to the game as it is installed
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: expectedVersion
        in: query
        description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - name: confirm
        in: query
        description: 'Go ahead even if that cuts a score, or leaves something on a sheet with no use.

          Otherwise such a change is refused with the list.'
        schema:
          default: false
          type: boolean
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: What a campaign's homebrew does to its game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HomebrewSummary'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/homebrew/preview:
    post:
      operationId: homebrewPreview
      tags:
      - homebrew
      summary: 'Say what a file would add, change and remove, or why it would be refused.


        This changes nothing'
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: What a change of homebrew would do.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HomebrewPreview'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HomebrewDraft'
  /v1/campaigns/{campaignId}/homebrew/file:
    post:
      operationId: uploadHomebrew
      tags:
      - homebrew
      summary: Replace the campaign's homebrew with the file that is the body
      description: It may be YAML or JSON. Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: expectedVersion
        in: query
        description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - name: confirm
        in: query
        description: 'Go ahead even if that cuts a score, or leaves something on a sheet with no use.

          Otherwise such a change is refused with the list.'
        schema:
          default: false
          type: boolean
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: What a campaign's homebrew does to its game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HomebrewSummary'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/yaml: {}
    get:
      operationId: downloadHomebrew
      tags:
      - homebrew
      summary: Download the campaign's homebrew file, as it was sent
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: Download the campaign's homebrew file, as it was sent.
          content:
            application/yaml: {}
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/games/import/{format}:
    post:
      operationId: importGame
      tags:
      - importing
      summary: Make a game file from `foundry-pbta` or `datasworn` files
      description: 'Nothing is stored.


        The body is a form with any number of files, or one file by itself. Any may be a zip. Needs one
        of the server''s API keys, if it has any.'
      security:
      - apiKey: []
      - {}
      parameters:
      - name: format
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: name
        in: query
        description: What to call it. By default, what its files do.
        schema:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      responses:
        '200':
          description: A game file that was made from another program's files.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedGame'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          multipart/form-data: {}
  /v1/campaigns/{campaignId}/character-imports:
    post:
      operationId: importCharacter
      tags:
      - importing
      summary: Make a character from an actor of Foundry's PbtA system
      description: The body is its exported file. Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: memberId
        in: query
        description: Who plays them. A player's own id by default; left out by a GM, nobody does.
        schema:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      - name: hidden
        in: query
        description: Keeps them from everyone but the GMs. By default so, for an NPC that nobody plays.
        schema:
          type: boolean
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '201':
          description: A character that was made from a Foundry actor.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedCharacter'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json: {}
  /v1/campaigns/{campaignId}/inbox:
    get:
      operationId: inbox
      tags:
      - inbox
      summary: List what waits on you yourself, oldest first
      description: A GM's leaves out the players' prompts. Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: What waits on you yourself, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Inbox'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/owed-moves/{owedMoveId}/make:
    post:
      operationId: makeOwedMove
      tags:
      - inbox
      summary: Make a move that the rules have handed the GM
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: owedMoveId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GmMove'
  /v1/campaigns/{campaignId}/owed-moves/{owedMoveId}:
    delete:
      operationId: dropOwedMove
      tags:
      - inbox
      summary: Take an owed move out of the inbox without making it
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: owedMoveId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: expectedVersion
        in: query
        description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - name: reason
        in: query
        description: Why, for the log. Only GMs see this.
        schema:
          maxLength: 10000
          pattern: ^[^\x00]*$
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/me:
    get:
      operationId: me
      tags:
      - members
      summary: Find out which campaign and member a token belongs to
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: Who a token speaks for.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
          links:
            campaign:
              operationId: campaign
              parameters:
                campaignId: $response.body#/campaignId
            updateCampaign:
              operationId: updateCampaign
              parameters:
                campaignId: $response.body#/campaignId
            eraseCampaign:
              operationId: eraseCampaign
              parameters:
                campaignId: $response.body#/campaignId
            log:
              operationId: log
              parameters:
                campaignId: $response.body#/campaignId
            createCharacter:
              operationId: createCharacter
              parameters:
                campaignId: $response.body#/campaignId
            rollDice:
              operationId: rollDice
              parameters:
                campaignId: $response.body#/campaignId
            diceOdds:
              operationId: diceOdds
              parameters:
                campaignId: $response.body#/campaignId
            exportCampaign:
              operationId: exportCampaign
              parameters:
                campaignId: $response.body#/campaignId
            downloadLog:
              operationId: downloadLog
              parameters:
                campaignId: $response.body#/campaignId
            forkCampaign:
              operationId: forkCampaign
              parameters:
                campaignId: $response.body#/campaignId
            campaignGame:
              operationId: campaignGame
              parameters:
                campaignId: $response.body#/campaignId
            undo:
              operationId: undo
              parameters:
                campaignId: $response.body#/campaignId
            undoPreview:
              operationId: undoPreview
              parameters:
                campaignId: $response.body#/campaignId
            callPause:
              operationId: callPause
              parameters:
                campaignId: $response.body#/campaignId
            liftPause:
              operationId: liftPause
              parameters:
                campaignId: $response.body#/campaignId
            homebrew:
              operationId: homebrew
              parameters:
                campaignId: $response.body#/campaignId
            setHomebrew:
              operationId: setHomebrew
              parameters:
                campaignId: $response.body#/campaignId
            homebrewPreview:
              operationId: homebrewPreview
              parameters:
                campaignId: $response.body#/campaignId
            removeHomebrew:
              operationId: removeHomebrew
              parameters:
                campaignId: $response.body#/campaignId
            uploadHomebrew:
              operationId: uploadHomebrew
              parameters:
                campaignId: $response.body#/campaignId
            downloadHomebrew:
              operationId: downloadHomebrew
              parameters:
                campaignId: $response.body#/campaignId
            importCharacter:
              operationId: importCharacter
              parameters:
                campaignId: $response.body#/campaignId
            inbox:
              operationId: inbox
              parameters:
                campaignId: $response.body#/campaignId
            addMember:
              operationId: addMember
              parameters:
                campaignId: $response.body#/campaignId
            invites:
              operationId: invites
              parameters:
                campaignId: $response.body#/campaignId
            createInvite:
              operationId: createInvite
              parameters:
                campaignId: $response.body#/campaignId
            endScene:
              operationId: endScene
              parameters:
                campaignId: $response.body#/campaignId
            endSession:
              operationId: endSession
              parameters:
                campaignId: $response.body#/campaignId
            createPost:
              operationId: createPost
              parameters:
                campaignId: $response.body#/campaignId
            recap:
              operationId: recap
              parameters:
                campaignId: $response.body#/campaignId
            diceStatistics:
              operationId: diceStatistics
              parameters:
                campaignId: $response.body#/campaignId
            stream:
              operationId: stream
              parameters:
                campaignId: $response.body#/campaignId
            createThreat:
              operationId: createThreat
              parameters:
                campaignId: $response.body#/campaignId
            createTrack:
              operationId: createTrack
              parameters:
                campaignId: $response.body#/campaignId
            webhooks:
              operationId: webhooks
              parameters:
                campaignId: $response.body#/campaignId
            createWebhook:
              operationId: createWebhook
              parameters:
                campaignId: $response.body#/campaignId
            withdrawWrite:
              operationId: withdrawWrite
              parameters:
                campaignId: $response.body#/campaignId
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/members:
    post:
      operationId: addMember
      tags:
      - members
      summary: Seat somebody at the table, and get their token
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '201':
          description: A new member, and their way in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Membership'
          links:
            updateMember:
              operationId: updateMember
              parameters:
                campaignId: $request.path.campaignId
                memberId: $response.body#/member/id
            removeMember:
              operationId: removeMember
              parameters:
                campaignId: $request.path.campaignId
                memberId: $response.body#/member/id
            tokens:
              operationId: tokens
              parameters:
                campaignId: $request.path.campaignId
                memberId: $response.body#/member/id
            issueToken:
              operationId: issueToken
              parameters:
                campaignId: $request.path.campaignId
                memberId: $response.body#/member/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMember'
  /v1/campaigns/{campaignId}/members/{memberId}:
    patch:
      operationId: updateMember
      tags:
      - members
      summary: Rename a member or change their role
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: memberId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: A member after an edit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberResult'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberEdit'
    delete:
      operationId: removeMember
      tags:
      - members
      summary: Leave the table, or as a GM remove somebody
      description: Their characters pass to the GM. Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: memberId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: expectedVersion
        in: query
        description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/members/{memberId}/tokens:
    get:
      operationId: tokens
      tags:
      - members
      summary: List your tokens, or as a GM anybody's
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: memberId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: A member's live tokens.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenList'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
    post:
      operationId: issueToken
      tags:
      - members
      summary: Get another token for yourself, or as a GM for anybody
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: memberId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '201':
          description: A new token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenGrant'
          links:
            revokeToken:
              operationId: revokeToken
              parameters:
                campaignId: $request.path.campaignId
                memberId: $request.path.memberId
                tokenId: $response.body#/tokenId
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
  /v1/campaigns/{campaignId}/members/{memberId}/tokens/{tokenId}:
    delete:
      operationId: revokeToken
      tags:
      - members
      summary: Stop a token from working
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: memberId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: tokenId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: expectedVersion
        in: query
        description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/invites:
    get:
      operationId: invites
      tags:
      - members
      summary: List the invites
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: The invites that have not been withdrawn.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InviteList'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
    post:
      operationId: createInvite
      tags:
      - members
      summary: Make a code with which people can seat themselves
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '201':
          description: A new invite.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
          links:
            revokeInvite:
              operationId: revokeInvite
              parameters:
                campaignId: $request.path.campaignId
                inviteId: $response.body#/invite/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvite'
  /v1/campaigns/{campaignId}/invites/{inviteId}:
    delete:
      operationId: revokeInvite
      tags:
      - members
      summary: Withdraw an invite
      description: Those who have joined with it stay. Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: inviteId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: expectedVersion
        in: query
        description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/join/preview:
    post:
      operationId: invitePreview
      tags:
      - members
      summary: Say which campaign an invite is for, and in what role
      description: This does not use it up. Anybody may call this.
      security: []
      parameters: []
      responses:
        '200':
          description: What an invite leads to.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitePreview'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InviteCode'
  /v1/join:
    post:
      operationId: join
      tags:
      - members
      summary: Take up an invite, and get a token
      description: Anybody may call this.
      security: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '201':
          description: A new member, and their way in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Membership'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Joining'
  /v1/campaigns/{campaignId}/moves/{move}:
    post:
      operationId: playMove
      tags:
      - moves
      summary: Make a move, or a follow-up
      description: Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: move
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnyMoveInput'
  /v1/campaigns/{campaignId}/moves/{move}/odds:
    post:
      operationId: odds
      tags:
      - moves
      summary: Count the exact odds of a move's outcomes
      description: This changes nothing. Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: move
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnyMoveInput'
  /v1/campaigns/{campaignId}/moves/{move}/request:
    post:
      operationId: requestRoll
      tags:
      - moves
      summary: Ask a character's player for a roll
      description: 'They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: move
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnyMoveInput'
  /v1/campaigns/{campaignId}/plays/{playId}:
    get:
      operationId: play
      tags:
      - plays
      summary: Read a play, waiting or finished
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: playId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: One making of a move, from its start to its last prompt.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Play'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/plays/{playId}/outcome:
    post:
      operationId: ruleOutcome
      tags:
      - plays
      summary: Set a roll's outcome, giving a reason
      description: 'If it has one already, what came of that is taken

        back, unless something that has happened since depends on it. Needs a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: playId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Ruling'
  /v1/campaigns/{campaignId}/prompts/{promptId}/answer:
    post:
      operationId: answerPrompt
      tags:
      - plays
      summary: Answer a prompt that is put to you
      description: A GM may answer any. Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: promptId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Answer'
  /v1/campaigns/{campaignId}/prompts/{promptId}/odds:
    post:
      operationId: promptOdds
      tags:
      - plays
      summary: Count the odds of a roll that you are asked for
      description: This changes nothing. Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: promptId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RequestOdds'
  /v1/campaigns/{campaignId}/prompts/{promptId}/cancel:
    post:
      operationId: cancelPrompt
      tags:
      - plays
      summary: Cancel a prompt, and with it the rest of its play
      description: What has been applied stays. Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: promptId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Cancellation'
  /v1/campaigns/{campaignId}/scene/end:
    post:
      operationId: endScene
      tags:
      - plays
      summary: End the scene
      description: What lasts a scene lapses, and what was owed falls due. Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Command'
  /v1/campaigns/{campaignId}/session/end:
    post:
      operationId: endSession
      tags:
      - plays
      summary: End the scene and then the game session
      description: The next one starts by itself. Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Command'
  /v1/campaigns/{campaignId}/posts:
    post:
      operationId: createPost
      tags:
      - posts
      summary: 'Narrate, or speak as your character or as yourself: to the table, or in private'
      description: Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPost'
  /v1/campaigns/{campaignId}/recap:
    get:
      operationId: recap
      tags:
      - recaps
      summary: Read a game session's story as Markdown
      description: Plays that were undone are left out. Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: session
        in: query
        description: The game session. By default, the one that is under way.
        schema:
          maximum: 2147483647
          minimum: 1
          type: integer
      - name: after
        in: query
        description: Go on from here, where an earlier reply gave a `next`.
        schema:
          default: 0
          maximum: 2147483647
          minimum: 0
          type: integer
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: A game session's story, as you may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recap'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/dice-statistics:
    get:
      operationId: diceStatistics
      tags:
      - recaps
      summary: See how each player's dice fell, beside how fair dice fall
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: session
        in: query
        description: Only the rolls of this game session.
        schema:
          maximum: 2147483647
          minimum: 1
          type: integer
      - name: after
        in: query
        description: Only the rolls after this version.
        schema:
          default: 0
          maximum: 2147483647
          minimum: 0
          type: integer
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How the dice fell, in the rolls that you may see.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiceStatistics'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/stream:
    get:
      operationId: stream
      tags:
      - stream
      summary: Follow the campaign's commits as server-sent events
      description: 'Each event''s `id` is a version, and its

        `data` is the commit with its `changes`. The header `Last-Event-ID` overrides `after`. An event

        named `refusal` holds a problem, and is the last. Needs a member''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: after
        in: query
        description: Start with the commits after this version. Without it, start from now.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - name: afterTag
        in: query
        description: That version's `tag`. If it is not, as after a restored backup, you are told to `refetch`.
        schema:
          maxLength: 64
          type: string
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: Server-sent events. The `data` of each is a `LiveCommit`.
          content:
            text/event-stream: {}
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/threats:
    post:
      operationId: createThreat
      tags:
      - threats
      summary: Start tracking a threat
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '201':
          description: What a write did, with the threat that it was about.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThreatResult'
          links:
            updateThreat:
              operationId: updateThreat
              parameters:
                campaignId: $request.path.campaignId
                threatId: $response.body#/threat/id
            removeThreat:
              operationId: removeThreat
              parameters:
                campaignId: $request.path.campaignId
                threatId: $response.body#/threat/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewThreat'
  /v1/campaigns/{campaignId}/threats/{threatId}:
    patch:
      operationId: updateThreat
      tags:
      - threats
      summary: Mark, hide, reveal or counter a threat
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: threatId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: What a write did, with the threat that it was about.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThreatResult'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreatEdit'
    delete:
      operationId: removeThreat
      tags:
      - threats
      summary: Stop tracking a threat
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: threatId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: reason
        in: query
        schema:
          maxLength: 10000
          pattern: ^[^\x00]*$
          type: string
      - name: expectedVersion
        in: query
        description: Refuse with VERSION_CONFLICT unless the thing itself is at this version.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/tracks:
    post:
      operationId: createTrack
      tags:
      - tracks
      summary: 'Start a clock or another track: on your character, or as a GM on any or on the campaign'
      description: Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '201':
          description: What a write did, with the track that it was about.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrackResult'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTrack'
  /v1/campaigns/{campaignId}/tracks/{trackId}:
    patch:
      operationId: updateTrack
      tags:
      - tracks
      summary: Fill, empty or edit a track
      description: This is also how one is hidden or revealed. Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: trackId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: What a write did, with the track that it was about.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrackResult'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrackEdit'
    delete:
      operationId: removeTrack
      tags:
      - tracks
      summary: Take a track out of the campaign
      description: Needs a player's or a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: trackId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: reason
        in: query
        schema:
          maxLength: 10000
          pattern: ^[^\x00]*$
          type: string
      - name: expectedVersion
        in: query
        description: Refuse with VERSION_CONFLICT unless the thing itself is at this version.
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/webhooks:
    get:
      operationId: webhooks
      tags:
      - webhooks
      summary: List the webhooks
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: A campaign's webhooks, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookList'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
    post:
      operationId: createWebhook
      tags:
      - webhooks
      summary: Have every commit from now on sent to a server of yours, to Discord or to Foundry
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '201':
          description: A webhook, and its new secret.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookGrant'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
  /v1/campaigns/{campaignId}/webhooks/{webhookId}:
    get:
      operationId: webhook
      tags:
      - webhooks
      summary: Read a webhook, and how far it has got
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: webhookId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: Somewhere that commits are sent, less its secrets.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
    patch:
      operationId: updateWebhook
      tags:
      - webhooks
      summary: Edit a webhook, disable it, or enable it again
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: webhookId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: A webhook after a change.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookResult'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookEdit'
    delete:
      operationId: removeWebhook
      tags:
      - webhooks
      summary: Delete a webhook, with its secrets and its attempts
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: webhookId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: A webhook that is gone, with its secrets.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookRemoval'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/webhooks/{webhookId}/attempts:
    get:
      operationId: webhookAttempts
      tags:
      - webhooks
      summary: List a webhook's latest attempts
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: webhookId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: A webhook's latest attempts, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookAttemptList'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/webhooks/{webhookId}/ping:
    post:
      operationId: pingWebhook
      tags:
      - webhooks
      summary: Send a test message now, once, and see how it fares
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: webhookId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a test message fared.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPing'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/webhooks/{webhookId}/rotate:
    post:
      operationId: rotateWebhookSecret
      tags:
      - webhooks
      summary: Get a new secret
      description: For a while, deliveries are signed with the old one too. Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: webhookId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: A webhook, and its new secret.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookGrant'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookRotation'
  /v1/campaigns/{campaignId}/webhooks/{webhookId}/resend:
    post:
      operationId: resendWebhook
      tags:
      - webhooks
      summary: 'Go on from another version: an earlier one to send again, or a later one to skip'
      description: Needs a GM's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - name: webhookId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: A webhook after a change.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookResult'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookResend'
  /v1/campaigns/{campaignId}/withdrawals:
    post:
      operationId: withdrawWrite
      tags:
      - withdrawals
      summary: 'Stop a write of yours that got no reply, by sending its idempotency key here.


        It knows nothing of the safety pause, a fork, an erasure or a change to a webhook'
      description: Needs a member's token.
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: What became of a write that you tried to stop.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Withdrawal'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
  /v1/campaigns/{campaignId}/moves/face-danger:
    post:
      operationId: blightburgFaceDanger
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Face Danger. You do something truly risky. Roll the stat that suits your
        approach. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgFaceDangerInput'
            example:
              characterId: 0123456789abcdef_0123456789
              stat: MIGHT
              note: I leap to the next roof.
  /v1/campaigns/{campaignId}/moves/fight:
    post:
      operationId: blightburgFight
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Fight. You set upon one person at close quarters. Roll Might. Needs a
        player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              advantage: true
              note: I swing from behind the door.
  /v1/campaigns/{campaignId}/moves/threaten:
    post:
      operationId: blightburgThreaten
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Threaten. You back a demand with a believable threat that you mean to
        carry out. Roll Rigor. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Open the gate, or lose the hand.
  /v1/campaigns/{campaignId}/moves/deceive:
    post:
      operationId: blightburgDeceive
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Deceive. You lie outright to steer somebody, or work to keep a truth from
        them. Roll Guile. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: The bishop sent for me.
  /v1/campaigns/{campaignId}/moves/read-body-language:
    post:
      operationId: blightburgReadBodyLanguage
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Read Body Language. You watch somebody closely, in plain view, while feelings
        run high. Roll Insight. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: I watch her hands.
  /v1/campaigns/{campaignId}/moves/manipulate:
    post:
      operationId: blightburgManipulate
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Manipulate. You dangle something that somebody craves, to get your way.
        Roll Will. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Your debt could be forgotten.
  /v1/campaigns/{campaignId}/moves/convince:
    post:
      operationId: blightburgConvince
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Convince. You argue, in all sincerity, to bring somebody round on one
        point. Roll Reason. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgConvinceInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: The sickness follows the wells.
  /v1/campaigns/{campaignId}/moves/lead-into-battle:
    post:
      operationId: blightburgLeadIntoBattle
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Lead into Battle. You take troops against an armed force or a demon. Roll
        Might. It costs 3 stress and weakens them, unless you are spared. Needs a player''s or a GM''s
        token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgLeadIntoBattleInput'
            example:
              characterId: 0123456789abcdef_0123456789
              battle: FAVOURABLE
  /v1/campaigns/{campaignId}/moves/interrogate:
    post:
      operationId: blightburgInterrogate
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Interrogate. You hurt somebody who cannot fight back, to make them talk.
        Roll Rigor. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgInterrogateInput'
            example:
              characterId: 0123456789abcdef_0123456789
              questions:
              - Who paid you?
              - Where is the key?
  /v1/campaigns/{campaignId}/moves/shadow:
    post:
      operationId: blightburgShadow
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Shadow. You tail somebody in secret. Roll Guile. Needs a player''s or
        a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: I keep to the doorways.
  /v1/campaigns/{campaignId}/moves/forge:
    post:
      operationId: blightburgForge
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Forge. You fake or doctor a document. The roll waits until somebody reads
        it. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgForgeInput'
            example:
              characterId: 0123456789abcdef_0123456789
              document: A pass for the river gate
              extraFact: The captain is in debt.
  /v1/campaigns/{campaignId}/moves/orate:
    post:
      operationId: blightburgOrate
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Orate. You work on the feelings of a crowd with a speech. Roll Will. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Whose grain fills those barns?
  /v1/campaigns/{campaignId}/moves/poison:
    post:
      operationId: blightburgPoison
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Poison. A victim takes your poison, from your hand or on your orders.
        Roll Reason. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Three drops in the wine.
  /v1/campaigns/{campaignId}/moves/oppose:
    post:
      operationId: blightburgOppose
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Oppose. You get in the way of another PC before they roll. Your stat comes
        off their total, and you both bid grit in secret. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgOpposeInput'
            example:
              characterId: 0123456789abcdef_0123456789
              targetId: 4be1c07a9d_7d3e91c0aa
              stat: WILL
  /v1/campaigns/{campaignId}/moves/take-the-devils-seat:
    post:
      operationId: blightburgTakeTheDevilsSeat
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Take the Devil''s Seat. You take the free seat for another player''s PC.
        An accepted compel gives it unasked. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgPcTargetInput'
            example:
              characterId: 0123456789abcdef_0123456789
              targetId: 4be1c07a9d_7d3e91c0aa
  /v1/campaigns/{campaignId}/moves/compel:
    post:
      operationId: blightburgCompel
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Compel. You propose what another player''s PC would do, given one of their
        traits. They accept or refuse. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgCompelInput'
            example:
              characterId: 0123456789abcdef_0123456789
              targetId: 4be1c07a9d_7d3e91c0aa
              trait: Proud
              suggestion: Refuse to kneel.
  /v1/campaigns/{campaignId}/moves/resist-blight:
    post:
      operationId: blightburgResistBlight
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Resist Blight. Demonic power has passed through you, and things have calmed
        down. Roll minus Blight. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgResistBlightInput'
            example:
              characterId: 0123456789abcdef_0123456789
              offerGrit: false
  /v1/campaigns/{campaignId}/moves/seek-a-contract:
    post:
      operationId: blightburgSeekAContract
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Seek a Contract. Alone, where and when the veil is thin, you call on any
        demon that will have you. Accept its terms to gain witchcraft, 1 Blight and a spell, then Resist
        Blight. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgResistBlightInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: I wait at the drowned chapel.
  /v1/campaigns/{campaignId}/moves/summon:
    post:
      operationId: blightburgSummon
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Summon. You draw a circle with great care and call a demon into it. Roll
        Blight. You then owe a Resist Blight. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgSummonInput'
            example:
              characterId: 0123456789abcdef_0123456789
              demon: DEATH
  /v1/campaigns/{campaignId}/moves/seal-a-pact:
    post:
      operationId: blightburgSealAPact
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Seal a Pact. You and a demon freely bind a bargain with blood. Resist
        Blight at once. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgSealAPactInput'
            example:
              characterId: 0123456789abcdef_0123456789
              terms: My sister lives, and the bell never rings again.
  /v1/campaigns/{campaignId}/moves/cast-a-spell:
    post:
      operationId: blightburgCastASpell
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Cast a Spell. You bend the world with a spell that you know. Roll Blight.
        You then owe a Resist Blight, as does each PC that it falls on. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgCastASpellInput'
            example:
              characterId: 0123456789abcdef_0123456789
              spell: TERROR
  /v1/campaigns/{campaignId}/moves/ask-a-question:
    post:
      operationId: blightburgAskAQuestion
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Ask a Question. You spend one hold from Read Body Language. Their side
        answers. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgAskAQuestionInput'
            example:
              characterId: 0123456789abcdef_0123456789
              question: FEELINGS
              blank: the bishop
  /v1/campaigns/{campaignId}/moves/spend-shadow-hold:
    post:
      operationId: blightburgSpendShadowHold
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Spend Shadow Hold. You spend one hold from Shadow while you are on their
        trail. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgSpendShadowHoldInput'
            example:
              characterId: 0123456789abcdef_0123456789
              spend: EAVESDROP
  /v1/campaigns/{campaignId}/moves/stop-shadowing:
    post:
      operationId: blightburgStopShadowing
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Stop Shadowing. You leave their trail, or lose it, and give up your hold
        on them from Shadow. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgStopShadowingInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: I let her go.
  /v1/campaigns/{campaignId}/moves/withdraw-opposition:
    post:
      operationId: blightburgWithdrawOpposition
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Withdraw Opposition. You take back an Oppose, before the dice are rolled.
        Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgPcTargetInput'
            example:
              characterId: 0123456789abcdef_0123456789
              targetId: 4be1c07a9d_7d3e91c0aa
  /v1/campaigns/{campaignId}/moves/read-forgery:
    post:
      operationId: blightburgReadForgery
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Read Forgery. Somebody reads what you forged. Roll Insight. Needs a player''s
        or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgReadForgeryInput'
            example:
              characterId: 0123456789abcdef_0123456789
              forgery: 5f0c2a91be
  /v1/campaigns/{campaignId}/moves/leave-the-devils-seat:
    post:
      operationId: blightburgLeaveTheDevilsSeat
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Leave the Devil''s Seat. You give up the seat that you hold for somebody.
        Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgPcTargetInput'
            example:
              characterId: 0123456789abcdef_0123456789
              targetId: 4be1c07a9d_7d3e91c0aa
  /v1/campaigns/{campaignId}/moves/banish:
    post:
      operationId: blightburgBanish
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Banish. You send away the demon that your circle holds. Needs a player''s
        or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Back where you came from.
  /v1/campaigns/{campaignId}/moves/declare-betrayal:
    post:
      operationId: blightburgDeclareBetrayal
      tags:
      - blightburg
      summary: Make a move, or a follow-up
      description: 'Blightburg: Declare Betrayal. The GM finds that one side broke a pact. The other takes
        revenge, and the pact ends. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgDeclareBetrayalInput'
            example:
              characterId: 0123456789abcdef_0123456789
              pact: 5f0c2a91be
              betrayer: DEMON
  /v1/campaigns/{campaignId}/moves/try:
    post:
      operationId: quickTry
      tags:
      - the-quick
      summary: Make a move, or a follow-up
      description: 'The Quick: Try. Somebody at the table calls for a roll, and no other move fits. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickTryInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Ex-detective
              - Stubborn
              note: I force the cellar door.
  /v1/campaigns/{campaignId}/moves/tap-a-power:
    post:
      operationId: quickTapAPower
      tags:
      - the-quick
      summary: Make a move, or a follow-up
      description: 'The Quick: Tap a Power. You call on one of your powers. It works unless another power
        overrides it, and each use costs you a Harm when the scene ends. Needs a player''s or a GM''s
        token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickTapAPowerInput'
            example:
              characterId: 0123456789abcdef_0123456789
              power: Second sight
  /v1/campaigns/{campaignId}/moves/dig-deeper:
    post:
      operationId: quickDigDeeper
      tags:
      - the-quick
      summary: Make a move, or a follow-up
      description: 'The Quick: Dig Deeper. You look into a matter, in the field or in the archives. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickDigDeeperInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Ex-detective
              note: I go through the parish records.
  /v1/campaigns/{campaignId}/moves/cross-the-line:
    post:
      operationId: quickCrossTheLine
      tags:
      - the-quick
      summary: Make a move, or a follow-up
      description: 'The Quick: Cross the Line. You are on the point of doing harm to a person or a thing.
        Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickCrossTheLineInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Stubborn
              note: I let the caretaker see the crowbar.
  /v1/campaigns/{campaignId}/moves/take-the-low-road:
    post:
      operationId: quickTakeTheLowRoad
      tags:
      - the-quick
      summary: Make a move, or a follow-up
      description: 'The Quick: Take the Low Road. You lie to somebody, fool them or pull their strings.
        Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickTakeTheLowRoadInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Ex-detective
              note: I flash a badge that expired years ago.
  /v1/campaigns/{campaignId}/moves/grounding:
    post:
      operationId: quickGrounding
      tags:
      - the-quick
      summary: Make a move, or a follow-up
      description: 'The Quick: Grounding. You calm an Echo for a while. It is still until the scene ends,
        and you can never have a part in severing it. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickGroundingInput'
            example:
              characterId: 0123456789abcdef_0123456789
              threatId: c0ffee_5f3a9b1c2d
  /v1/campaigns/{campaignId}/moves/severing:
    post:
      operationId: quickSevering
      tags:
      - the-quick
      summary: Make a move, or a follow-up
      description: 'The Quick: Severing. You try to cut an Echo out of the world, once it is ripe for
        that. Your Harms give Advantage dice in this roll. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickSeveringInput'
            example:
              characterId: 0123456789abcdef_0123456789
              threatId: c0ffee_5f3a9b1c2d
              invoke:
              - Raised on the old songs
  /v1/campaigns/{campaignId}/moves/call-the-old-gods:
    post:
      operationId: quickCallTheOldGods
      tags:
      - the-quick
      summary: Make a move, or a follow-up
      description: 'The Quick: Call the Old Gods. You beg a boon of what lies outside the world. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickCallTheOldGodsInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Raised on the old songs
              note: I ask the lake to give her back.
  /v1/campaigns/{campaignId}/moves/rip-the-veil:
    post:
      operationId: quickRipTheVeil
      tags:
      - the-quick
      summary: Make a move, or a follow-up
      description: 'The Quick: Rip the Veil. You look past the everyday world to learn about a threat.
        Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickRipTheVeilInput'
            example:
              characterId: 0123456789abcdef_0123456789
              threatId: c0ffee_5f3a9b1c2d
              invoke:
              - Raised on the old songs
  /v1/campaigns/{campaignId}/moves/walk-without-rhythm:
    post:
      operationId: quickWalkWithoutRhythm
      tags:
      - the-quick
      summary: Make a move, or a follow-up
      description: 'The Quick: Walk Without Rhythm. You set your will to changing what seems real. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            play:
              operationId: play
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            ruleOutcome:
              operationId: ruleOutcome
              parameters:
                campaignId: $request.path.campaignId
                playId: $response.body#/play/id
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickWalkWithoutRhythmInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Stubborn
              note: There was always a door in this wall.
  /v1/campaigns/{campaignId}/moves/face-danger/odds:
    post:
      operationId: blightburgFaceDangerOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Face Danger. You do something truly risky. Roll the stat that suits your
        approach. This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgFaceDangerInput'
            example:
              characterId: 0123456789abcdef_0123456789
              stat: MIGHT
              note: I leap to the next roof.
  /v1/campaigns/{campaignId}/moves/fight/odds:
    post:
      operationId: blightburgFightOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Fight. You set upon one person at close quarters. Roll Might. This changes
        nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              advantage: true
              note: I swing from behind the door.
  /v1/campaigns/{campaignId}/moves/threaten/odds:
    post:
      operationId: blightburgThreatenOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Threaten. You back a demand with a believable threat that you mean to
        carry out. Roll Rigor. This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Open the gate, or lose the hand.
  /v1/campaigns/{campaignId}/moves/deceive/odds:
    post:
      operationId: blightburgDeceiveOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Deceive. You lie outright to steer somebody, or work to keep a truth from
        them. Roll Guile. This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: The bishop sent for me.
  /v1/campaigns/{campaignId}/moves/read-body-language/odds:
    post:
      operationId: blightburgReadBodyLanguageOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Read Body Language. You watch somebody closely, in plain view, while feelings
        run high. Roll Insight. This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: I watch her hands.
  /v1/campaigns/{campaignId}/moves/manipulate/odds:
    post:
      operationId: blightburgManipulateOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Manipulate. You dangle something that somebody craves, to get your way.
        Roll Will. This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Your debt could be forgotten.
  /v1/campaigns/{campaignId}/moves/convince/odds:
    post:
      operationId: blightburgConvinceOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Convince. You argue, in all sincerity, to bring somebody round on one
        point. Roll Reason. This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgConvinceInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: The sickness follows the wells.
  /v1/campaigns/{campaignId}/moves/lead-into-battle/odds:
    post:
      operationId: blightburgLeadIntoBattleOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Lead into Battle. You take troops against an armed force or a demon. Roll
        Might. It costs 3 stress and weakens them, unless you are spared. This changes nothing. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgLeadIntoBattleInput'
            example:
              characterId: 0123456789abcdef_0123456789
              battle: FAVOURABLE
  /v1/campaigns/{campaignId}/moves/interrogate/odds:
    post:
      operationId: blightburgInterrogateOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Interrogate. You hurt somebody who cannot fight back, to make them talk.
        Roll Rigor. This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgInterrogateInput'
            example:
              characterId: 0123456789abcdef_0123456789
              questions:
              - Who paid you?
              - Where is the key?
  /v1/campaigns/{campaignId}/moves/shadow/odds:
    post:
      operationId: blightburgShadowOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Shadow. You tail somebody in secret. Roll Guile. This changes nothing.
        Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: I keep to the doorways.
  /v1/campaigns/{campaignId}/moves/orate/odds:
    post:
      operationId: blightburgOrateOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Orate. You work on the feelings of a crowd with a speech. Roll Will. This
        changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Whose grain fills those barns?
  /v1/campaigns/{campaignId}/moves/poison/odds:
    post:
      operationId: blightburgPoisonOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Poison. A victim takes your poison, from your hand or on your orders.
        Roll Reason. This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Three drops in the wine.
  /v1/campaigns/{campaignId}/moves/resist-blight/odds:
    post:
      operationId: blightburgResistBlightOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Resist Blight. Demonic power has passed through you, and things have calmed
        down. Roll minus Blight. This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgResistBlightInput'
            example:
              characterId: 0123456789abcdef_0123456789
              offerGrit: false
  /v1/campaigns/{campaignId}/moves/seek-a-contract/odds:
    post:
      operationId: blightburgSeekAContractOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Seek a Contract. Alone, where and when the veil is thin, you call on any
        demon that will have you. Accept its terms to gain witchcraft, 1 Blight and a spell, then Resist
        Blight. This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgResistBlightInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: I wait at the drowned chapel.
  /v1/campaigns/{campaignId}/moves/summon/odds:
    post:
      operationId: blightburgSummonOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Summon. You draw a circle with great care and call a demon into it. Roll
        Blight. You then owe a Resist Blight. This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgSummonInput'
            example:
              characterId: 0123456789abcdef_0123456789
              demon: DEATH
  /v1/campaigns/{campaignId}/moves/seal-a-pact/odds:
    post:
      operationId: blightburgSealAPactOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Seal a Pact. You and a demon freely bind a bargain with blood. Resist
        Blight at once. This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgSealAPactInput'
            example:
              characterId: 0123456789abcdef_0123456789
              terms: My sister lives, and the bell never rings again.
  /v1/campaigns/{campaignId}/moves/cast-a-spell/odds:
    post:
      operationId: blightburgCastASpellOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Cast a Spell. You bend the world with a spell that you know. Roll Blight.
        You then owe a Resist Blight, as does each PC that it falls on. This changes nothing. Needs a
        player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgCastASpellInput'
            example:
              characterId: 0123456789abcdef_0123456789
              spell: TERROR
  /v1/campaigns/{campaignId}/moves/read-forgery/odds:
    post:
      operationId: blightburgReadForgeryOdds
      tags:
      - blightburg
      summary: Count the exact odds of a move's outcomes
      description: 'Blightburg: Read Forgery. Somebody reads what you forged. Roll Insight. This changes
        nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgReadForgeryInput'
            example:
              characterId: 0123456789abcdef_0123456789
              forgery: 5f0c2a91be
  /v1/campaigns/{campaignId}/moves/try/odds:
    post:
      operationId: quickTryOdds
      tags:
      - the-quick
      summary: Count the exact odds of a move's outcomes
      description: 'The Quick: Try. Somebody at the table calls for a roll, and no other move fits. This
        changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickTryInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Ex-detective
              - Stubborn
              note: I force the cellar door.
  /v1/campaigns/{campaignId}/moves/dig-deeper/odds:
    post:
      operationId: quickDigDeeperOdds
      tags:
      - the-quick
      summary: Count the exact odds of a move's outcomes
      description: 'The Quick: Dig Deeper. You look into a matter, in the field or in the archives. This
        changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickDigDeeperInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Ex-detective
              note: I go through the parish records.
  /v1/campaigns/{campaignId}/moves/cross-the-line/odds:
    post:
      operationId: quickCrossTheLineOdds
      tags:
      - the-quick
      summary: Count the exact odds of a move's outcomes
      description: 'The Quick: Cross the Line. You are on the point of doing harm to a person or a thing.
        This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickCrossTheLineInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Stubborn
              note: I let the caretaker see the crowbar.
  /v1/campaigns/{campaignId}/moves/take-the-low-road/odds:
    post:
      operationId: quickTakeTheLowRoadOdds
      tags:
      - the-quick
      summary: Count the exact odds of a move's outcomes
      description: 'The Quick: Take the Low Road. You lie to somebody, fool them or pull their strings.
        This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickTakeTheLowRoadInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Ex-detective
              note: I flash a badge that expired years ago.
  /v1/campaigns/{campaignId}/moves/severing/odds:
    post:
      operationId: quickSeveringOdds
      tags:
      - the-quick
      summary: Count the exact odds of a move's outcomes
      description: 'The Quick: Severing. You try to cut an Echo out of the world, once it is ripe for
        that. Your Harms give Advantage dice in this roll. This changes nothing. Needs a player''s or
        a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickSeveringInput'
            example:
              characterId: 0123456789abcdef_0123456789
              threatId: c0ffee_5f3a9b1c2d
              invoke:
              - Raised on the old songs
  /v1/campaigns/{campaignId}/moves/call-the-old-gods/odds:
    post:
      operationId: quickCallTheOldGodsOdds
      tags:
      - the-quick
      summary: Count the exact odds of a move's outcomes
      description: 'The Quick: Call the Old Gods. You beg a boon of what lies outside the world. This
        changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickCallTheOldGodsInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Raised on the old songs
              note: I ask the lake to give her back.
  /v1/campaigns/{campaignId}/moves/rip-the-veil/odds:
    post:
      operationId: quickRipTheVeilOdds
      tags:
      - the-quick
      summary: Count the exact odds of a move's outcomes
      description: 'The Quick: Rip the Veil. You look past the everyday world to learn about a threat.
        This changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickRipTheVeilInput'
            example:
              characterId: 0123456789abcdef_0123456789
              threatId: c0ffee_5f3a9b1c2d
              invoke:
              - Raised on the old songs
  /v1/campaigns/{campaignId}/moves/walk-without-rhythm/odds:
    post:
      operationId: quickWalkWithoutRhythmOdds
      tags:
      - the-quick
      summary: Count the exact odds of a move's outcomes
      description: 'The Quick: Walk Without Rhythm. You set your will to changing what seems real. This
        changes nothing. Needs a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Act-As'
      responses:
        '200':
          description: How a roll may go.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickWalkWithoutRhythmInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Stubborn
              note: There was always a door in this wall.
  /v1/campaigns/{campaignId}/moves/face-danger/request:
    post:
      operationId: blightburgFaceDangerRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Face Danger. You do something truly risky. Roll the stat that suits your
        approach. They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgFaceDangerRequestInput'
            example:
              characterId: 0123456789abcdef_0123456789
              stat: MIGHT
              note: I leap to the next roof.
  /v1/campaigns/{campaignId}/moves/fight/request:
    post:
      operationId: blightburgFightRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Fight. You set upon one person at close quarters. Roll Might. They get
        a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              advantage: true
              note: I swing from behind the door.
  /v1/campaigns/{campaignId}/moves/threaten/request:
    post:
      operationId: blightburgThreatenRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Threaten. You back a demand with a believable threat that you mean to
        carry out. Roll Rigor. They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Open the gate, or lose the hand.
  /v1/campaigns/{campaignId}/moves/deceive/request:
    post:
      operationId: blightburgDeceiveRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Deceive. You lie outright to steer somebody, or work to keep a truth from
        them. Roll Guile. They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: The bishop sent for me.
  /v1/campaigns/{campaignId}/moves/read-body-language/request:
    post:
      operationId: blightburgReadBodyLanguageRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Read Body Language. You watch somebody closely, in plain view, while feelings
        run high. Roll Insight. They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: I watch her hands.
  /v1/campaigns/{campaignId}/moves/manipulate/request:
    post:
      operationId: blightburgManipulateRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Manipulate. You dangle something that somebody craves, to get your way.
        Roll Will. They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Your debt could be forgotten.
  /v1/campaigns/{campaignId}/moves/convince/request:
    post:
      operationId: blightburgConvinceRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Convince. You argue, in all sincerity, to bring somebody round on one
        point. Roll Reason. They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgConvinceInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: The sickness follows the wells.
  /v1/campaigns/{campaignId}/moves/lead-into-battle/request:
    post:
      operationId: blightburgLeadIntoBattleRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Lead into Battle. You take troops against an armed force or a demon. Roll
        Might. It costs 3 stress and weakens them, unless you are spared. They get a prompt that makes
        the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgLeadIntoBattleInput'
            example:
              characterId: 0123456789abcdef_0123456789
              battle: FAVOURABLE
  /v1/campaigns/{campaignId}/moves/interrogate/request:
    post:
      operationId: blightburgInterrogateRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Interrogate. You hurt somebody who cannot fight back, to make them talk.
        Roll Rigor. They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgInterrogateInput'
            example:
              characterId: 0123456789abcdef_0123456789
              questions:
              - Who paid you?
              - Where is the key?
  /v1/campaigns/{campaignId}/moves/shadow/request:
    post:
      operationId: blightburgShadowRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Shadow. You tail somebody in secret. Roll Guile. They get a prompt that
        makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: I keep to the doorways.
  /v1/campaigns/{campaignId}/moves/orate/request:
    post:
      operationId: blightburgOrateRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Orate. You work on the feelings of a crowd with a speech. Roll Will. They
        get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Whose grain fills those barns?
  /v1/campaigns/{campaignId}/moves/poison/request:
    post:
      operationId: blightburgPoisonRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Poison. A victim takes your poison, from your hand or on your orders.
        Roll Reason. They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgTargetedRollInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: Three drops in the wine.
  /v1/campaigns/{campaignId}/moves/resist-blight/request:
    post:
      operationId: blightburgResistBlightRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Resist Blight. Demonic power has passed through you, and things have calmed
        down. Roll minus Blight. They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgResistBlightInput'
            example:
              characterId: 0123456789abcdef_0123456789
              offerGrit: false
  /v1/campaigns/{campaignId}/moves/seek-a-contract/request:
    post:
      operationId: blightburgSeekAContractRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Seek a Contract. Alone, where and when the veil is thin, you call on any
        demon that will have you. Accept its terms to gain witchcraft, 1 Blight and a spell, then Resist
        Blight. They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgResistBlightInput'
            example:
              characterId: 0123456789abcdef_0123456789
              note: I wait at the drowned chapel.
  /v1/campaigns/{campaignId}/moves/summon/request:
    post:
      operationId: blightburgSummonRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Summon. You draw a circle with great care and call a demon into it. Roll
        Blight. You then owe a Resist Blight. They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgSummonRequestInput'
            example:
              characterId: 0123456789abcdef_0123456789
              demon: DEATH
  /v1/campaigns/{campaignId}/moves/seal-a-pact/request:
    post:
      operationId: blightburgSealAPactRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Seal a Pact. You and a demon freely bind a bargain with blood. Resist
        Blight at once. They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgSealAPactInput'
            example:
              characterId: 0123456789abcdef_0123456789
              terms: My sister lives, and the bell never rings again.
  /v1/campaigns/{campaignId}/moves/cast-a-spell/request:
    post:
      operationId: blightburgCastASpellRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Cast a Spell. You bend the world with a spell that you know. Roll Blight.
        You then owe a Resist Blight, as does each PC that it falls on. They get a prompt that makes the
        move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgCastASpellRequestInput'
            example:
              characterId: 0123456789abcdef_0123456789
              spell: TERROR
  /v1/campaigns/{campaignId}/moves/read-forgery/request:
    post:
      operationId: blightburgReadForgeryRequest
      tags:
      - blightburg
      summary: Ask a character's player for a roll
      description: 'Blightburg: Read Forgery. Somebody reads what you forged. Roll Insight. They get a
        prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlightburgReadForgeryRequestInput'
            example:
              characterId: 0123456789abcdef_0123456789
              forgery: 5f0c2a91be
  /v1/campaigns/{campaignId}/moves/try/request:
    post:
      operationId: quickTryRequest
      tags:
      - the-quick
      summary: Ask a character's player for a roll
      description: 'The Quick: Try. Somebody at the table calls for a roll, and no other move fits. They
        get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickTryInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Ex-detective
              - Stubborn
              note: I force the cellar door.
  /v1/campaigns/{campaignId}/moves/dig-deeper/request:
    post:
      operationId: quickDigDeeperRequest
      tags:
      - the-quick
      summary: Ask a character's player for a roll
      description: 'The Quick: Dig Deeper. You look into a matter, in the field or in the archives. They
        get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickDigDeeperInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Ex-detective
              note: I go through the parish records.
  /v1/campaigns/{campaignId}/moves/cross-the-line/request:
    post:
      operationId: quickCrossTheLineRequest
      tags:
      - the-quick
      summary: Ask a character's player for a roll
      description: 'The Quick: Cross the Line. You are on the point of doing harm to a person or a thing.
        They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickCrossTheLineInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Stubborn
              note: I let the caretaker see the crowbar.
  /v1/campaigns/{campaignId}/moves/take-the-low-road/request:
    post:
      operationId: quickTakeTheLowRoadRequest
      tags:
      - the-quick
      summary: Ask a character's player for a roll
      description: 'The Quick: Take the Low Road. You lie to somebody, fool them or pull their strings.
        They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickTakeTheLowRoadInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Ex-detective
              note: I flash a badge that expired years ago.
  /v1/campaigns/{campaignId}/moves/severing/request:
    post:
      operationId: quickSeveringRequest
      tags:
      - the-quick
      summary: Ask a character's player for a roll
      description: 'The Quick: Severing. You try to cut an Echo out of the world, once it is ripe for
        that. Your Harms give Advantage dice in this roll. They get a prompt that makes the move, and
        asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickSeveringRequestInput'
            example:
              characterId: 0123456789abcdef_0123456789
              threatId: c0ffee_5f3a9b1c2d
              invoke:
              - Raised on the old songs
  /v1/campaigns/{campaignId}/moves/call-the-old-gods/request:
    post:
      operationId: quickCallTheOldGodsRequest
      tags:
      - the-quick
      summary: Ask a character's player for a roll
      description: 'The Quick: Call the Old Gods. You beg a boon of what lies outside the world. They
        get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickCallTheOldGodsInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Raised on the old songs
              note: I ask the lake to give her back.
  /v1/campaigns/{campaignId}/moves/rip-the-veil/request:
    post:
      operationId: quickRipTheVeilRequest
      tags:
      - the-quick
      summary: Ask a character's player for a roll
      description: 'The Quick: Rip the Veil. You look past the everyday world to learn about a threat.
        They get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickRipTheVeilRequestInput'
            example:
              characterId: 0123456789abcdef_0123456789
              threatId: c0ffee_5f3a9b1c2d
              invoke:
              - Raised on the old songs
  /v1/campaigns/{campaignId}/moves/walk-without-rhythm/request:
    post:
      operationId: quickWalkWithoutRhythmRequest
      tags:
      - the-quick
      summary: Ask a character's player for a roll
      description: 'The Quick: Walk Without Rhythm. You set your will to changing what seems real. They
        get a prompt that makes the move, and asks for

        any choice that is left out here. A player can ask only for a move with `playersMayAsk`. Needs
        a player''s or a GM''s token.'
      security:
      - token: []
      parameters:
      - name: campaignId
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Act-As'
      - $ref: '#/components/parameters/Prefer'
      responses:
        '200':
          description: What a write did.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
          headers:
            Preference-Applied:
              $ref: '#/components/headers/Applied'
          links:
            answerPrompt:
              operationId: answerPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            promptOdds:
              operationId: promptOdds
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
            cancelPrompt:
              operationId: cancelPrompt
              parameters:
                campaignId: $request.path.campaignId
                promptId: $response.body#/prompts/0/id
        4XX:
          $ref: '#/components/responses/Refusal'
        '503':
          $ref: '#/components/responses/Refusal'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickWalkWithoutRhythmInput'
            example:
              characterId: 0123456789abcdef_0123456789
              invoke:
              - Stubborn
              note: There was always a door in this wall.
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: A member's token.
    apiKey:
      type: http
      scheme: bearer
      description: An API key.
  parameters:
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: 'Makes the write safe to repeat: the same key gives the first result.'
      schema:
        type: string
        minLength: 1
        maxLength: 200
    Act-As:
      name: Act-As
      in: header
      description: With a GM's token, act and see as the member with this id.
      schema:
        type: string
        minLength: 1
        maxLength: 200
    If-None-Match:
      name: If-None-Match
      in: header
      description: The `ETag` of a reply that you hold. If it is still good, you get a 304.
      schema:
        type: string
        minLength: 1
        maxLength: 200
    Prefer:
      name: Prefer
      in: header
      description: With `return=minimal`, the result has its `play` and `prompts`, but its `events` and
        `changes` are empty, and `changes.refetch` is true.
      schema:
        type: string
        minLength: 1
        maxLength: 200
  headers:
    Applied:
      description: '`return=minimal`, if `Prefer` asked for that.'
      schema:
        type: string
  responses:
    Refusal:
      description: A refusal. A 429 or a 503 comes with `Retry-After`.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  schemas:
    Answer:
      additionalProperties: false
      description: 'An answer to a prompt: whichever of these its shape asks for.'
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        options:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 500
            type: array
          - type: 'null'
          description: The keys of the options picked.
        number:
          anyOf:
          - maximum: 999999999
            minimum: -999999999
            type: integer
          - type: 'null'
        text:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: 'Faces rolled by hand: for a `dice` prompt, or for the roll that this answer leads
            to.'
        fields:
          anyOf:
          - $ref: '#/components/schemas/AnswerFields'
          - type: 'null'
      title: Answer
      type: object
    AnswerFields:
      additionalProperties: false
      description: Values for a prompt's `fields`, by key.
      properties:
        advantage:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Blightburg.
        disadvantage:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Blightburg.
        exploit:
          anyOf:
          - items:
              maxLength: 64
              pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: Blightburg.
        firstTrait:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Blightburg.
        secondTrait:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Blightburg.
        situationStatement:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Blightburg.
        situationGoal:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Blightburg.
        situationNextStep:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Blightburg.
        relationshipStatement:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Blightburg.
        relationshipGoal:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Blightburg.
        relationshipNextStep:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Blightburg.
        personalStatement:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Blightburg.
        personalGoal:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Blightburg.
        personalNextStep:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Blightburg.
        stat:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: 'Blightburg: A choice that a request for a roll has left to the player. The Quick:
            A choice that a request for a roll has left to the player. A game of your own: A choice that
            a request for a roll has left to the player.'
        demon:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: 'Blightburg: A choice that a request for a roll has left to the player.'
        spell:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: 'Blightburg: A choice that a request for a roll has left to the player.'
        forgery:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: 'Blightburg: A choice that a request for a roll has left to the player.'
        invoke:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: 'The Quick: The entries to invoke, in a roll that was asked for.'
        threatName:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: 'The Quick: The name of a threat that the answer makes.'
        threatId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: 'The Quick: A choice that a request for a roll has left to the player.'
      title: AnswerFields
      type: object
    Audience:
      description: 'Who sees a play: everyone, the GMs and the character''s player, or the GMs alone.'
      enum:
      - TABLE
      - GM_AND_ME
      - GM
      title: Audience
      type: string
    BeliefsRevised:
      description: A character's beliefs changed. These are the new ones.
      properties:
        type:
          const: BELIEFS_REVISED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        beliefs:
          $ref: '#/components/schemas/BlightburgBeliefs'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - beliefs
      title: BeliefsRevised
      type: object
    BidsRevealed:
      description: Both grit bids on an opposed roll were shown. Each is cut to what its bidder has left.
      properties:
        type:
          const: BIDS_REVEALED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        opposerId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        rollerBid:
          maximum: 999
          minimum: 0
          type: integer
        opposerBid:
          maximum: 999
          minimum: 0
          type: integer
      required:
      - type
      - playId
      - characterId
      - opposerId
      - rollerBid
      - opposerBid
      title: BidsRevealed
      type: object
    BlightburgAdvantageFit:
      description: 'Which roll spends a stored advantage: the next, the next against its target, or one
        that

        names it in `exploit`.'
      enum:
      - NEXT_ROLL
      - TARGET
      - EXPLOIT
      title: BlightburgAdvantageFit
      type: string
    BlightburgAskAQuestionInput:
      additionalProperties: false
      description: A question that one hold from Read Body Language buys.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        hold:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: Which hold to spend. By default, the one that was last gained or used.
        question:
          $ref: '#/components/schemas/BlightburgBodyLanguageQuestion'
        blank:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Fills the question's blank. If it has one and this is left out, a prompt asks for
            it.
      required:
      - characterId
      - question
      title: BlightburgAskAQuestionInput
      type: object
    BlightburgBattle:
      description: How the GM judges the two sides.
      enum:
      - EVEN
      - FAVOURABLE
      - UNFAVOURABLE
      title: BlightburgBattle
      type: string
    BlightburgBelief:
      description: Something that a character believes, and what they mean to do about it.
      properties:
        statement:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        goal:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        nextStep:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - statement
      - goal
      - nextStep
      title: BlightburgBelief
      type: object
    BlightburgBeliefPatch:
      additionalProperties: false
      properties:
        statement:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        goal:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        nextStep:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      title: BlightburgBeliefPatch
      type: object
    BlightburgBeliefs:
      description: A character's three beliefs.
      properties:
        situation:
          $ref: '#/components/schemas/BlightburgBelief'
        relationship:
          $ref: '#/components/schemas/BlightburgBelief'
        personal:
          $ref: '#/components/schemas/BlightburgBelief'
      required:
      - situation
      - relationship
      - personal
      title: BlightburgBeliefs
      type: object
    BlightburgBeliefsPatch:
      additionalProperties: false
      properties:
        situation:
          anyOf:
          - $ref: '#/components/schemas/BlightburgBeliefPatch'
          - type: 'null'
        relationship:
          anyOf:
          - $ref: '#/components/schemas/BlightburgBeliefPatch'
          - type: 'null'
        personal:
          anyOf:
          - $ref: '#/components/schemas/BlightburgBeliefPatch'
          - type: 'null'
      title: BlightburgBeliefsPatch
      type: object
    BlightburgBodyLanguageQuestion:
      description: What to read in somebody. `FEELINGS` and `PERSUASION` have a blank to fill.
      enum:
      - TRUTH
      - HIDING
      - FEAR
      - INTENT
      - FEELINGS
      - PERSUASION
      title: BlightburgBodyLanguageQuestion
      type: string
    BlightburgCastASpellInput:
      additionalProperties: false
      description: A spell that the witch knows, and whom it falls on.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        spell:
          $ref: '#/components/schemas/BlightburgSpell'
        targetIds:
          description: Leave out NPCs who have no sheet. Compulsion takes one at most.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 100
          type: array
      required:
      - characterId
      - spell
      title: BlightburgCastASpellInput
      type: object
    BlightburgCastASpellRequestInput:
      additionalProperties: false
      description: A spell that the witch knows, and whom it falls on.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        spell:
          anyOf:
          - $ref: '#/components/schemas/BlightburgSpell'
          - type: 'null'
          description: Left out, it is asked.
        targetIds:
          description: Leave out NPCs who have no sheet. Compulsion takes one at most.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 100
          type: array
      required:
      - characterId
      title: BlightburgCastASpellRequestInput
      type: object
    BlightburgCompelInput:
      additionalProperties: false
      description: A nudge to another player's PC, to act on one of their traits.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        targetId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        trait:
          description: One of the target's meter traits or deep traits.
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        suggestion:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the trait would have them do.
      required:
      - characterId
      - targetId
      - trait
      title: BlightburgCompelInput
      type: object
    BlightburgCondition:
      description: Whether a character is still on their feet. It clears when the scene ends.
      enum:
      - ABLE
      - SUBDUED
      - INCAPACITATED
      title: BlightburgCondition
      type: string
    BlightburgConvinceInput:
      additionalProperties: false
      description: An argument that you believe in.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Leave it out for an NPC who has no sheet.
        knownNonsense:
          description: 'The listener knows the subject and knows that you are wrong, so nothing is rolled.
            Default: false.'
          type: boolean
      required:
      - characterId
      title: BlightburgConvinceInput
      type: object
    BlightburgDeclareBetrayalInput:
      additionalProperties: false
      description: The GM's word that a pact was broken. The character is the witch who sealed it.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        pact:
          description: One of the pacts on the sheet.
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        betrayer:
          $ref: '#/components/schemas/BlightburgPactSide'
      required:
      - characterId
      - pact
      - betrayer
      title: BlightburgDeclareBetrayalInput
      type: object
    BlightburgDemon:
      description: The two kinds of demon.
      enum:
      - DEATH
      - LUST
      title: BlightburgDemon
      type: string
    BlightburgDie:
      description: One ten-sided die.
      properties:
        sides:
          maximum: 1000
          minimum: 1
          type: integer
        face:
          maximum: 1000
          minimum: 1
          type: integer
        kept:
          description: False for the die that an advantage or a disadvantage drops.
          type: boolean
      required:
      - sides
      - face
      - kept
      title: BlightburgDie
      type: object
    BlightburgFaceDangerInput:
      additionalProperties: false
      description: A risk, and the stat that meets it.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        stat:
          $ref: '#/components/schemas/BlightburgStat'
      required:
      - characterId
      - stat
      title: BlightburgFaceDangerInput
      type: object
    BlightburgFaceDangerRequestInput:
      additionalProperties: false
      description: A risk, and the stat that meets it.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        stat:
          anyOf:
          - $ref: '#/components/schemas/BlightburgStat'
          - type: 'null'
          description: Left out, it is asked.
      required:
      - characterId
      title: BlightburgFaceDangerRequestInput
      type: object
    BlightburgForgeInput:
      additionalProperties: false
      description: A document to fake or alter. Nothing is rolled until it is read.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        document:
          description: What it is, and what it is for.
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        extraFact:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: A claim slipped in that has nothing to do with that purpose.
      required:
      - characterId
      - document
      title: BlightburgForgeInput
      type: object
    BlightburgForgeryInput:
      additionalProperties: false
      description: A forged document that nobody has read yet.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        document:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        extraFact:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - key
      - document
      title: BlightburgForgeryInput
      type: object
    BlightburgForgery:
      description: A forged document that nobody has read yet.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        document:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        extraFact:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - key
      - document
      - extraFact
      title: BlightburgForgery
      type: object
    BlightburgHoldInput:
      additionalProperties: false
      description: 'Hold from one move on one target. It lapses with the scene, or if it is from Shadow,
        with

        the game session.'
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        move:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Nobody, for an NPC who was not named, or was hidden.
        count:
          maximum: 999
          minimum: 1
          type: integer
      required:
      - key
      - move
      - count
      title: BlightburgHoldInput
      type: object
    BlightburgHold:
      description: 'Hold from one move on one target. It lapses with the scene, or if it is from Shadow,
        with

        the game session.'
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        move:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Nobody, for an NPC who was not named, or was hidden.
        count:
          maximum: 999
          minimum: 1
          type: integer
      required:
      - key
      - move
      - targetId
      - count
      title: BlightburgHold
      type: object
    BlightburgInterrogateInput:
      additionalProperties: false
      description: What you want to beat out of them.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Leave it out for an NPC who has no sheet.
        questions:
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 20
          minItems: 1
          type: array
      required:
      - characterId
      - questions
      title: BlightburgInterrogateInput
      type: object
    BlightburgLeadIntoBattleInput:
      additionalProperties: false
      description: A battle, as the GM has called it.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        battle:
          $ref: '#/components/schemas/BlightburgBattle'
          description: 'Default: "EVEN".'
      required:
      - characterId
      title: BlightburgLeadIntoBattleInput
      type: object
    BlightburgModifier:
      description: Something added to the dice, and where it comes from.
      properties:
        source:
          type: string
        value:
          type: integer
      required:
      - source
      - value
      title: BlightburgModifier
      type: object
    BlightburgOpposeInput:
      additionalProperties: false
      description: Whose next roll you oppose, and how.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        targetId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        stat:
          $ref: '#/components/schemas/BlightburgStat'
        advantage:
          description: 'Yours, and so a disadvantage on their roll. Default: false.'
          type: boolean
        disadvantage:
          description: 'Yours, and so an advantage on their roll. Default: false.'
          type: boolean
        exploit:
          description: Your stored advantages to spend when their dice fall.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
      required:
      - characterId
      - targetId
      - stat
      title: BlightburgOpposeInput
      type: object
    BlightburgOpposition:
      description: A PC who opposes a roll, and how.
      properties:
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        stat:
          $ref: '#/components/schemas/BlightburgStat'
        advantage:
          description: The opposer's, and so a disadvantage on the roll.
          type: boolean
        disadvantage:
          description: The opposer's, and so an advantage on the roll.
          type: boolean
        exploit:
          description: The opposer's stored advantages that they spend when the dice fall.
          items:
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          maxItems: 100
          type: array
      required:
      - characterId
      - stat
      - advantage
      - disadvantage
      - exploit
      title: BlightburgOpposition
      type: object
    BlightburgOppositionPatch:
      additionalProperties: false
      properties:
        characterId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
        stat:
          anyOf:
          - $ref: '#/components/schemas/BlightburgStat'
          - type: 'null'
        advantage:
          anyOf:
          - type: boolean
          - type: 'null'
          description: The opposer's, and so a disadvantage on the roll.
        disadvantage:
          anyOf:
          - type: boolean
          - type: 'null'
          description: The opposer's, and so an advantage on the roll.
        exploit:
          anyOf:
          - items:
              maxLength: 64
              pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: The opposer's stored advantages that they spend when the dice fall.
      title: BlightburgOppositionPatch
      type: object
    BlightburgPactInput:
      additionalProperties: false
      description: A deal with a demon that neither side has broken.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        terms:
          maxLength: 10000
          pattern: ^[^\x00]*$
          type: string
        demonName:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
      required:
      - key
      - terms
      title: BlightburgPactInput
      type: object
    BlightburgPact:
      description: A deal with a demon that neither side has broken.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        terms:
          maxLength: 10000
          pattern: ^[^\x00]*$
          type: string
        demonName:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
      required:
      - key
      - terms
      - demonName
      title: BlightburgPact
      type: object
    BlightburgPactSide:
      description: One of the two parties to a pact.
      enum:
      - WITCH
      - DEMON
      title: BlightburgPactSide
      type: string
    BlightburgPcTargetInput:
      additionalProperties: false
      description: A move that is aimed at a PC.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        targetId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - characterId
      - targetId
      title: BlightburgPcTargetInput
      type: object
    BlightburgReadForgeryInput:
      additionalProperties: false
      description: A forgery meets its reader, who is the target. The character is its maker.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Leave it out for an NPC who has no sheet.
        forgery:
          description: One of the forgeries on the sheet.
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
      required:
      - characterId
      - forgery
      title: BlightburgReadForgeryInput
      type: object
    BlightburgReadForgeryRequestInput:
      additionalProperties: false
      description: A forgery meets its reader, who is the target. The character is its maker.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Leave it out for an NPC who has no sheet.
        forgery:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: One of the forgeries on the sheet. Left out, it is asked.
      required:
      - characterId
      title: BlightburgReadForgeryRequestInput
      type: object
    BlightburgResistBlightInput:
      additionalProperties: false
      description: What the story adds to a roll against the Blight.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
      required:
      - characterId
      title: BlightburgResistBlightInput
      type: object
    BlightburgRoll:
      description: The two dice that were kept, plus every modifier.
      properties:
        type:
          const: BLIGHTBURG
          type: string
        dice:
          items:
            $ref: '#/components/schemas/BlightburgDie'
          type: array
        entered:
          description: Whether somebody rolled these by hand and typed them in.
          type: boolean
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: What it is for, such as "Damage". In a play, one with no name of its own has its
            move's.
        outcome:
          anyOf:
          - type: string
          - type: 'null'
          description: How a side roll turned out, if it has outcomes. The deciding roll's is on its play.
        advantages:
          description: Each source of advantage, cancelled or not.
          items:
            type: string
          type: array
        disadvantages:
          description: Each source of disadvantage, cancelled or not.
          items:
            type: string
          type: array
        total:
          type: integer
        modifiers:
          items:
            $ref: '#/components/schemas/BlightburgModifier'
          type: array
      required:
      - type
      - dice
      - entered
      - name
      - outcome
      - advantages
      - disadvantages
      - total
      - modifiers
      title: BlightburgRoll
      type: object
    BlightburgRollInput:
      additionalProperties: false
      description: What the story adds to a roll.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
      required:
      - characterId
      title: BlightburgRollInput
      type: object
    BlightburgSealAPactInput:
      additionalProperties: false
      description: A deal with a demon. The roll is the Resist Blight that follows.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        terms:
          description: What each side must do.
          maxLength: 10000
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        demonName:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
      required:
      - characterId
      - terms
      title: BlightburgSealAPactInput
      type: object
    BlightburgSettings:
      description: A Blightburg campaign's house rules.
      properties:
        type:
          const: BLIGHTBURG
          type: string
        enteredDice:
          $ref: '#/components/schemas/EnteredDice'
      required:
      - type
      - enteredDice
      title: BlightburgSettings
      type: object
    BlightburgShadowSpend:
      description: What one hold from Shadow buys.
      enum:
      - AMBUSH
      - FOLLOW
      - BYPASS_GUARDS
      - EAVESDROP
      - IDENTIFY
      title: BlightburgShadowSpend
      type: string
    BlightburgSheet:
      description: A Blightburg character.
      properties:
        type:
          const: BLIGHTBURG
          type: string
        age:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
        appearance:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        stats:
          $ref: '#/components/schemas/BlightburgStats'
        blight:
          maximum: 2
          minimum: -3
          type: integer
        stress:
          maximum: 999
          minimum: 0
          type: integer
        grit:
          maximum: 999
          minimum: 0
          type: integer
        condition:
          $ref: '#/components/schemas/BlightburgCondition'
        lifepaths:
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 6
          type: array
        lifepathMoves:
          description: The lifepath moves that this character can play.
          items:
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          maxItems: 100
          type: array
        beliefs:
          $ref: '#/components/schemas/BlightburgBeliefs'
        traitMeter:
          description: Two opposed traits, or none.
          items:
            $ref: '#/components/schemas/BlightburgTrait'
          maxItems: 2
          type: array
        deepTraits:
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        witch:
          anyOf:
          - $ref: '#/components/schemas/BlightburgWitch'
          - type: 'null'
        spells:
          items:
            $ref: '#/components/schemas/BlightburgSpell'
          maxItems: 100
          type: array
        witchMarks:
          $ref: '#/components/schemas/BlightburgWitchMarks'
        troops:
          $ref: '#/components/schemas/BlightburgTroops'
        holds:
          items:
            $ref: '#/components/schemas/BlightburgHold'
          maxItems: 100
          type: array
        storedAdvantages:
          items:
            $ref: '#/components/schemas/BlightburgStoredAdvantage'
          maxItems: 100
          type: array
        forgeries:
          items:
            $ref: '#/components/schemas/BlightburgForgery'
          maxItems: 100
          type: array
        pacts:
          items:
            $ref: '#/components/schemas/BlightburgPact'
          maxItems: 100
          type: array
        demonInCircle:
          anyOf:
          - $ref: '#/components/schemas/BlightburgDemon'
          - type: 'null'
          description: The demon that this witch's summoning circle holds.
        opposedBy:
          anyOf:
          - $ref: '#/components/schemas/BlightburgOpposition'
          - type: 'null'
          description: Who has declared that they oppose this character's next roll.
        devilsSeatHolderId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Who holds the Devil's Seat for this character.
        owesResistBlight:
          type: boolean
        hasCompelled:
          description: Whether they have compelled anyone in this game session, leaving aside open compels.
          type: boolean
      required:
      - type
      - age
      - appearance
      - stats
      - blight
      - stress
      - grit
      - condition
      - lifepaths
      - lifepathMoves
      - beliefs
      - traitMeter
      - deepTraits
      - witch
      - spells
      - witchMarks
      - troops
      - holds
      - storedAdvantages
      - forgeries
      - pacts
      - demonInCircle
      - opposedBy
      - devilsSeatHolderId
      - owesResistBlight
      - hasCompelled
      title: BlightburgSheet
      type: object
    BlightburgSpell:
      description: One of the six spells.
      enum:
      - TERROR
      - COMPULSION
      - ILLUSION
      - CURSE
      - DIVINATION
      - TELEKINESIS
      title: BlightburgSpell
      type: string
    BlightburgSpendShadowHoldInput:
      additionalProperties: false
      description: A use of one hold from Shadow.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        hold:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: Which hold to spend. By default, the one that was last gained or used.
        spend:
          $ref: '#/components/schemas/BlightburgShadowSpend'
      required:
      - characterId
      - spend
      title: BlightburgSpendShadowHoldInput
      type: object
    BlightburgStat:
      description: One of the six stats.
      enum:
      - MIGHT
      - RIGOR
      - GUILE
      - INSIGHT
      - WILL
      - REASON
      title: BlightburgStat
      type: string
    BlightburgStats:
      description: What a character adds to their rolls.
      properties:
        might:
          maximum: 999
          minimum: -999
          type: integer
        rigor:
          maximum: 999
          minimum: -999
          type: integer
        guile:
          maximum: 999
          minimum: -999
          type: integer
        insight:
          maximum: 999
          minimum: -999
          type: integer
        will:
          maximum: 999
          minimum: -999
          type: integer
        reason:
          maximum: 999
          minimum: -999
          type: integer
      required:
      - might
      - rigor
      - guile
      - insight
      - will
      - reason
      title: BlightburgStats
      type: object
    BlightburgStatsPatch:
      additionalProperties: false
      properties:
        might:
          anyOf:
          - maximum: 5
            minimum: -5
            type: integer
          - type: 'null'
        rigor:
          anyOf:
          - maximum: 5
            minimum: -5
            type: integer
          - type: 'null'
        guile:
          anyOf:
          - maximum: 5
            minimum: -5
            type: integer
          - type: 'null'
        insight:
          anyOf:
          - maximum: 5
            minimum: -5
            type: integer
          - type: 'null'
        will:
          anyOf:
          - maximum: 5
            minimum: -5
            type: integer
          - type: 'null'
        reason:
          anyOf:
          - maximum: 5
            minimum: -5
            type: integer
          - type: 'null'
      title: BlightburgStatsPatch
      type: object
    BlightburgStopShadowingInput:
      additionalProperties: false
      description: The hold from Shadow to give up.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        hold:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: Which hold to spend. By default, the one that was last gained or used.
      required:
      - characterId
      title: BlightburgStopShadowingInput
      type: object
    BlightburgStoredAdvantageInput:
      additionalProperties: false
      description: An advantage that waits for a roll that it fits.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        source:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        fits:
          $ref: '#/components/schemas/BlightburgAdvantageFit'
          description: 'Default: "NEXT_ROLL".'
        onlyMove:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: The one move whose rolls it fits, unless it fits any.
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Whom it is against, if it fits by target. With nobody, it is against whoever comes
            next.
        lapses:
          description: 'Whether it is lost when the scene ends. Default: true.'
          type: boolean
      required:
      - key
      - source
      title: BlightburgStoredAdvantageInput
      type: object
    BlightburgStoredAdvantage:
      description: An advantage that waits for a roll that it fits.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        source:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        fits:
          $ref: '#/components/schemas/BlightburgAdvantageFit'
        onlyMove:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: The one move whose rolls it fits, unless it fits any.
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Whom it is against, if it fits by target. With nobody, it is against whoever comes
            next.
        lapses:
          description: Whether it is lost when the scene ends.
          type: boolean
      required:
      - key
      - source
      - fits
      - onlyMove
      - targetId
      - lapses
      title: BlightburgStoredAdvantage
      type: object
    BlightburgSummonInput:
      additionalProperties: false
      description: The kind of demon to call into the circle.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        demon:
          $ref: '#/components/schemas/BlightburgDemon'
      required:
      - characterId
      - demon
      title: BlightburgSummonInput
      type: object
    BlightburgSummonRequestInput:
      additionalProperties: false
      description: The kind of demon to call into the circle.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        demon:
          anyOf:
          - $ref: '#/components/schemas/BlightburgDemon'
          - type: 'null'
          description: Left out, it is asked.
      required:
      - characterId
      title: BlightburgSummonRequestInput
      type: object
    BlightburgTargetedRollInput:
      additionalProperties: false
      description: A roll that is aimed at somebody.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        advantage:
          description: 'The story grants an advantage. Default: false.'
          type: boolean
        disadvantage:
          description: 'The story imposes a disadvantage. Default: false.'
          type: boolean
        modifier:
          description: 'Added to the total. A player can enter up to 5. Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        offerGrit:
          description: 'Be offered grit once the dice are seen. An opposed roll takes bids all the same.
            Default: true.'
          type: boolean
        exploit:
          description: Stored advantages to spend on this roll, such as one from Divination or a Forgery.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Leave it out for an NPC who has no sheet.
      required:
      - characterId
      title: BlightburgTargetedRollInput
      type: object
    BlightburgTraitInput:
      additionalProperties: false
      description: One side of the trait meter.
      properties:
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        marks:
          maximum: 999
          minimum: 0
          type: integer
          description: 'Default: 0.'
      required:
      - name
      title: BlightburgTraitInput
      type: object
    BlightburgTrait:
      description: One side of the trait meter.
      properties:
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        marks:
          maximum: 999
          minimum: 0
          type: integer
      required:
      - name
      - marks
      title: BlightburgTrait
      type: object
    BlightburgTroops:
      description: Weakened troops are at a disadvantage in their next even battle. Broken ones cannot
        fight.
      enum:
      - FRESH
      - WEAKENED
      - BROKEN
      title: BlightburgTroops
      type: string
    BlightburgWitch:
      description: The contract that made a character a witch.
      properties:
        demon:
          $ref: '#/components/schemas/BlightburgDemon'
        obligation:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - demon
      - obligation
      title: BlightburgWitch
      type: object
    BlightburgWitchMarks:
      description: How many marks of each degree the Blight has left on a body.
      properties:
        minor:
          maximum: 999
          minimum: 0
          type: integer
        moderate:
          maximum: 999
          minimum: 0
          type: integer
        severe:
          maximum: 999
          minimum: 0
          type: integer
      required:
      - minor
      - moderate
      - severe
      title: BlightburgWitchMarks
      type: object
    BlightburgWitchMarksPatch:
      additionalProperties: false
      properties:
        minor:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
        moderate:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
        severe:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
      title: BlightburgWitchMarksPatch
      type: object
    BlightburgWitchPatch:
      additionalProperties: false
      properties:
        demon:
          anyOf:
          - $ref: '#/components/schemas/BlightburgDemon'
          - type: 'null'
        obligation:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      title: BlightburgWitchPatch
      type: object
    BlindDiceRolled:
      description: A player rolled dice that only the GM sees. This is all that they are told of it.
      properties:
        type:
          const: BLIND_DICE_ROLLED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        formula:
          maxLength: 10000
          pattern: ^[^\x00]*$
          type: string
      required:
      - type
      - playId
      - formula
      title: BlindDiceRolled
      type: object
    BlindMoveMade:
      description: A player made a move that only the GM sees. This is all that they are told of it.
      properties:
        type:
          const: BLIND_MOVE_MADE
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        move:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
      required:
      - type
      - playId
      - characterId
      - move
      title: BlindMoveMade
      type: object
    Campaign:
      description: One table's game, as you may see it.
      properties:
        name:
          type: string
        game:
          type: string
        externalId:
          anyOf:
          - type: string
          - type: 'null'
        settings:
          $ref: '#/components/schemas/Settings'
        gmNotes:
          anyOf:
          - type: string
          - type: 'null'
          description: Always null unless you are a GM.
        scene:
          type: integer
        session:
          type: integer
        paused:
          description: Whether somebody has called the safety pause.
          type: boolean
        seeded:
          description: Whether the dice are repeatable, and so known to whoever chose the seed.
          type: boolean
        seedHash:
          description: The SHA-256 of the seed that open rolls now come from.
          type: string
        scores:
          description: The numbers that its characters share, if its game or its homebrew has any.
          items:
            $ref: '#/components/schemas/HomebrewScore'
          type: array
        flags:
          items:
            $ref: '#/components/schemas/HomebrewFlag'
          type: array
        texts:
          items:
            $ref: '#/components/schemas/HomebrewText'
          type: array
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        version:
          description: The number of its commits.
          type: integer
        tag:
          description: That of its latest commit. To follow on from here, stream with `after` and `afterTag`.
          type: string
        members:
          items:
            $ref: '#/components/schemas/Member'
          type: array
        characters:
          items:
            $ref: '#/components/schemas/Character'
          type: array
        threats:
          items:
            $ref: '#/components/schemas/Threat'
          type: array
        tracks:
          items:
            $ref: '#/components/schemas/Track'
          type: array
        clues:
          items:
            $ref: '#/components/schemas/Clue'
          type: array
        owedMoves:
          items:
            $ref: '#/components/schemas/OwedMove'
          type: array
        prompts:
          items:
            $ref: '#/components/schemas/Prompt'
          type: array
        plays:
          description: The plays that are still waiting.
          items:
            $ref: '#/components/schemas/Play'
          type: array
      required:
      - name
      - game
      - externalId
      - settings
      - gmNotes
      - scene
      - session
      - paused
      - seeded
      - seedHash
      - scores
      - flags
      - texts
      - id
      - version
      - tag
      - members
      - characters
      - threats
      - tracks
      - clues
      - owedMoves
      - prompts
      - plays
      title: Campaign
      type: object
    CampaignCreated:
      description: The campaign began.
      properties:
        type:
          const: CAMPAIGN_CREATED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        game:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        externalId:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        settings:
          $ref: '#/components/schemas/Settings'
      required:
      - type
      - playId
      - name
      - game
      - externalId
      - settings
      title: CampaignCreated
      type: object
    CampaignCreation:
      description: A new campaign, and the way into it.
      properties:
        campaign:
          $ref: '#/components/schemas/Campaign'
        token:
          description: Its first GM's token. It is shown only now.
          type: string
      required:
      - campaign
      - token
      title: CampaignCreation
      type: object
    CampaignDetails:
      description: What a campaign has besides its lists of things.
      properties:
        name:
          type: string
        game:
          type: string
        externalId:
          anyOf:
          - type: string
          - type: 'null'
        settings:
          $ref: '#/components/schemas/Settings'
        gmNotes:
          anyOf:
          - type: string
          - type: 'null'
          description: Always null unless you are a GM.
        scene:
          type: integer
        session:
          type: integer
        paused:
          description: Whether somebody has called the safety pause.
          type: boolean
        seeded:
          description: Whether the dice are repeatable, and so known to whoever chose the seed.
          type: boolean
        seedHash:
          description: The SHA-256 of the seed that open rolls now come from.
          type: string
        scores:
          description: The numbers that its characters share, if its game or its homebrew has any.
          items:
            $ref: '#/components/schemas/HomebrewScore'
          type: array
        flags:
          items:
            $ref: '#/components/schemas/HomebrewFlag'
          type: array
        texts:
          items:
            $ref: '#/components/schemas/HomebrewText'
          type: array
      required:
      - name
      - game
      - externalId
      - settings
      - gmNotes
      - scene
      - session
      - paused
      - seeded
      - seedHash
      - scores
      - flags
      - texts
      title: CampaignDetails
      type: object
    CampaignEdit:
      additionalProperties: false
      description: Changes to a campaign's details, and to the fields that its characters share.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        scores:
          anyOf:
          - additionalProperties:
              anyOf:
              - maximum: 999999999
                minimum: -999999999
                type: integer
              - type: 'null'
            type: object
          - items:
              $ref: '#/components/schemas/HomebrewScoreInput'
            type: array
          - type: 'null'
          description: Only those that are named change. Null puts all back to where they start.
        flags:
          anyOf:
          - additionalProperties:
              anyOf:
              - type: boolean
              - type: 'null'
            type: object
          - items:
              $ref: '#/components/schemas/HomebrewFlagInput'
            type: array
          - type: 'null'
          description: The same for flags.
        texts:
          anyOf:
          - additionalProperties:
              anyOf:
              - type: string
              - type: 'null'
            type: object
          - items:
              $ref: '#/components/schemas/HomebrewTextInput'
            type: array
          - type: 'null'
          description: The same for texts.
        name:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        settings:
          anyOf:
          - $ref: '#/components/schemas/SettingsInput'
          - type: 'null'
        externalId:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        gmNotes:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      title: CampaignEdit
      type: object
    CampaignEdited:
      description: The campaign's details changed. These are the new ones.
      properties:
        type:
          const: CAMPAIGN_EDITED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        externalId:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        settings:
          $ref: '#/components/schemas/Settings'
      required:
      - type
      - playId
      - name
      - externalId
      - settings
      title: CampaignEdited
      type: object
    CampaignImported:
      description: All the commits before this one came from an export or a fork.
      properties:
        type:
          const: CAMPAIGN_IMPORTED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        forked:
          description: Whether they were copied from a campaign on the same server, and not from a file.
          type: boolean
        lastSeedNumber:
          description: The number of the last dice seeds of that history.
          maximum: 2147483647
          minimum: 0
          type: integer
      required:
      - type
      - playId
      - forked
      - lastSeedNumber
      title: CampaignImported
      type: object
    CampaignNotesWritten:
      description: The GM's notes on the campaign changed.
      properties:
        type:
          const: CAMPAIGN_NOTES_WRITTEN
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        gmNotes:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - gmNotes
      title: CampaignNotesWritten
      type: object
    CampaignResult:
      description: A campaign after an edit.
      properties:
        version:
          type: integer
        campaign:
          $ref: '#/components/schemas/Campaign'
      required:
      - version
      - campaign
      title: CampaignResult
      type: object
    Cancellation:
      additionalProperties: false
      description: Ends a prompt's play where it stands.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      title: Cancellation
      type: object
    CardChanged:
      description: A field of a card changed. This is the card now.
      properties:
        type:
          const: CARD_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        card:
          $ref: '#/components/schemas/HomebrewCard'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - card
      title: CardChanged
      type: object
    CardGained:
      description: A sheet got a card.
      properties:
        type:
          const: CARD_GAINED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        card:
          $ref: '#/components/schemas/HomebrewCard'
        isPlaybook:
          type: boolean
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - card
      - isPlaybook
      title: CardGained
      type: object
    CardLost:
      description: A card left a sheet.
      properties:
        type:
          const: CARD_LOST
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        card:
          $ref: '#/components/schemas/HomebrewCard'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - card
      title: CardLost
      type: object
    CardValue:
      description: A fact about a card, or what one of its fields starts at.
      properties:
        key:
          type: string
        label:
          type: string
        value:
          type: string
        usual:
          description: The card does not say, and this is its deck's.
          type: boolean
      required:
      - key
      - label
      - value
      - usual
      title: CardValue
      type: object
    Changes:
      description: Each thing that a commit changed, whole, as you now see it. Replace your copies.
      properties:
        details:
          anyOf:
          - $ref: '#/components/schemas/CampaignDetails'
          - type: 'null'
        members:
          items:
            $ref: '#/components/schemas/Member'
          type: array
        characters:
          items:
            $ref: '#/components/schemas/Character'
          type: array
        threats:
          items:
            $ref: '#/components/schemas/Threat'
          type: array
        tracks:
          items:
            $ref: '#/components/schemas/Track'
          type: array
        clues:
          items:
            $ref: '#/components/schemas/Clue'
          type: array
        owedMoves:
          items:
            $ref: '#/components/schemas/OwedMove'
          type: array
        prompts:
          items:
            $ref: '#/components/schemas/Prompt'
          type: array
        plays:
          items:
            $ref: '#/components/schemas/Play'
          type: array
        removedIds:
          description: Things that have gone or been hidden, and prompts and owed moves that have closed.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          type: array
        refetch:
          description: 'The lists cannot bring you up to date: read the campaign again.'
          type: boolean
      required:
      - details
      - members
      - characters
      - threats
      - tracks
      - clues
      - owedMoves
      - prompts
      - plays
      - removedIds
      - refetch
      title: Changes
      type: object
    ChangesTakenBack:
      description: A GM took back something that you saw, and whose cause is secret from you.
      properties:
        type:
          const: CHANGES_TAKEN_BACK
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
      required:
      - type
      - playId
      title: ChangesTakenBack
      type: object
    Character:
      description: A PC or an NPC.
      properties:
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        version:
          description: The campaign's version when this last changed, as far as you can see.
          type: integer
        name:
          type: string
        label:
          description: Their name, with a number if another character had that name first. Show this in
            lists.
          type: string
        memberId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Who plays them. Null for an NPC.
        hidden:
          type: boolean
        gmNotes:
          anyOf:
          - type: string
          - type: 'null'
          description: Always null unless you are a GM.
        externalId:
          anyOf:
          - type: string
          - type: 'null'
        sheet:
          $ref: '#/components/schemas/Sheet'
        secrets:
          description: 'The parts of the sheet, such as `pacts.0`, that you see and the table does not.
            The

            character''s player or a GM can `reveal` them.'
          items:
            type: string
          type: array
      required:
      - id
      - version
      - name
      - label
      - memberId
      - hidden
      - gmNotes
      - externalId
      - sheet
      - secrets
      title: Character
      type: object
    CharacterCreated:
      description: A character entered the campaign.
      properties:
        type:
          const: CHARACTER_CREATED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        playerId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member who plays this character. Null for an NPC.
        hidden:
          type: boolean
        externalId:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        sheet:
          $ref: '#/components/schemas/Sheet'
      required:
      - type
      - playId
      - characterId
      - name
      - playerId
      - hidden
      - externalId
      - sheet
      title: CharacterCreated
      type: object
    CharacterEdit:
      additionalProperties: false
      description: Changes to a character. Objects merge, lists are replaced, and null clears.
      properties:
        name:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        memberId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
        hidden:
          anyOf:
          - type: boolean
          - type: 'null'
        gmNotes:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        externalId:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        sheet:
          anyOf:
          - $ref: '#/components/schemas/SheetInput'
          - type: 'null'
        deltas:
          items:
            $ref: '#/components/schemas/Delta'
          maxItems: 100
          type: array
        reveal:
          description: Shows the table these of the sheet's `secrets`, as they are numbered before this
            edit.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Why, for the log. All who can see the change see this.
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the character is at this version.
      title: CharacterEdit
      type: object
    CharacterEdited:
      description: A character's name, player or external id changed. These are the new ones.
      properties:
        type:
          const: CHARACTER_EDITED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        playerId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
        externalId:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - name
      - playerId
      - externalId
      - reason
      title: CharacterEdited
      type: object
    CharacterHidden:
      description: The GM took an NPC out of the players' sight.
      properties:
        type:
          const: CHARACTER_HIDDEN
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - type
      - playId
      - characterId
      title: CharacterHidden
      type: object
    CharacterRemoved:
      description: A character left the campaign.
      properties:
        type:
          const: CHARACTER_REMOVED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - reason
      title: CharacterRemoved
      type: object
    CharacterResult:
      description: What a write did, with the character that it was about.
      properties:
        version:
          type: integer
        play:
          anyOf:
          - $ref: '#/components/schemas/Play'
          - type: 'null'
        events:
          items:
            $ref: '#/components/schemas/Event'
          type: array
        prompts:
          description: The open prompts of this play, and of any that this write started.
          items:
            $ref: '#/components/schemas/Prompt'
          type: array
        changes:
          $ref: '#/components/schemas/Changes'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - version
      - play
      - events
      - prompts
      - changes
      - character
      title: CharacterResult
      type: object
    CharacterRevealed:
      description: The GM showed a hidden NPC to the table. What it did while hidden stays secret.
      properties:
        type:
          const: CHARACTER_REVEALED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      required:
      - type
      - playId
      - characterId
      - name
      title: CharacterRevealed
      type: object
    Clue:
      description: Something that a character found out.
      properties:
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        text:
          type: string
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - id
      - text
      - characterId
      title: Clue
      type: object
    ClueFound:
      description: A character learned something. The campaign keeps it for those who saw the play.
      properties:
        type:
          const: CLUE_FOUND
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        clueId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        clue:
          maxLength: 10000
          pattern: ^[^\x00]*$
          type: string
      required:
      - type
      - playId
      - clueId
      - characterId
      - clue
      title: ClueFound
      type: object
    Code:
      description: Why a request was refused. Later releases may add codes.
      enum:
      - UNREADABLE_BODY
      - UNAUTHENTICATED
      - TOKEN_REVOKED
      - FORBIDDEN
      - NOT_FOUND
      - METHOD_NOT_ALLOWED
      - VERSION_CONFLICT
      - PROMPT_CLOSED
      - MOVE_UNAVAILABLE
      - ROLL_UNSETTLED
      - RULES_FORBID
      - LAST_GM
      - PAUSED
      - LIMIT_REACHED
      - TOO_LARGE
      - INVALID_INPUT
      - INVALID_ANSWER
      - INVALID_DICE
      - IDEMPOTENCY_KEY_REUSED
      - RATE_LIMITED
      - INTERNAL_ERROR
      - UNAVAILABLE
      title: Code
      type: string
    Command:
      additionalProperties: false
      description: What a client sends to change a campaign.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
      title: Command
      type: object
    Commit:
      description: One accepted write.
      properties:
        version:
          type: integer
        tag:
          type: string
        at:
          format: date-time
          type: string
        session:
          type: integer
        memberId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Who made the request. Null if nobody in particular did, or if it is secret from
            you.
        viaMemberId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The GM whose token acted as that member.
        summary:
          description: What happened, in plain text that a bot can post to you.
          type: string
        publicSummary:
          anyOf:
          - type: string
          - type: 'null'
          description: The same for the whole table. Null if there is nothing that all of them may read.
        events:
          items:
            $ref: '#/components/schemas/Event'
          type: array
        undone:
          description: Whether an undo has since taken back what this did to the game.
          type: boolean
        imported:
          description: Whether this came from an export or a fork, and so was not refereed here.
          type: boolean
      required:
      - version
      - tag
      - at
      - session
      - memberId
      - viaMemberId
      - summary
      - publicSummary
      - events
      - undone
      - imported
      title: Commit
      type: object
    ConditionChanged:
      description: A character was subdued or incapacitated, or recovered.
      properties:
        type:
          const: CONDITION_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        condition:
          $ref: '#/components/schemas/BlightburgCondition'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - condition
      title: ConditionChanged
      type: object
    Counter:
      description: A number on a new sheet that play, or a delta, can move.
      properties:
        key:
          type: string
        label:
          type: string
        min:
          type: integer
        max:
          type: integer
        isStat:
          description: A stat is added to rolls. Any other counter is spent and gained.
          type: boolean
      required:
      - key
      - label
      - min
      - max
      - isStat
      title: Counter
      type: object
    CounterChanged:
      description: A number on a sheet moved.
      properties:
        type:
          const: COUNTER_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        counter:
          description: Its path in the sheet, such as `stress` or `stats.might`.
          type: string
        counterLabel:
          type: string
        before:
          maximum: 999999999
          minimum: -999999999
          type: integer
        after:
          maximum: 999999999
          minimum: -999999999
          type: integer
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - counter
      - counterLabel
      - before
      - after
      - reason
      title: CounterChanged
      type: object
    DeepTraitGained:
      description: A character gained a deep trait.
      properties:
        type:
          const: DEEP_TRAIT_GAINED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        trait:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - trait
      title: DeepTraitGained
      type: object
    DeepTraitRemoved:
      description: A character gave up a deep trait.
      properties:
        type:
          const: DEEP_TRAIT_REMOVED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        trait:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - trait
      title: DeepTraitRemoved
      type: object
    Delta:
      additionalProperties: false
      description: Moves a counter from wherever it is now. It stops at its bounds.
      properties:
        counter:
          description: Its path in the sheet, such as `stress` or `stats.might`; or its label.
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        by:
          maximum: 999999999
          minimum: -999999999
          type: integer
      required:
      - counter
      - by
      title: Delta
      type: object
    DevilsSeatChanged:
      description: The Devil's Seat for this character was taken or left.
      properties:
        type:
          const: DEVILS_SEAT_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        holderId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
        chosenById:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Who chose to take or leave the seat. That unseats nobody else.
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - holderId
      - chosenById
      title: DevilsSeatChanged
      type: object
    DiceFormula:
      additionalProperties: false
      description: Dice whose odds are wanted.
      properties:
        formula:
          description: Such as `4d6kh3+1`.
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      required:
      - formula
      title: DiceFormula
      type: object
    DiceOdds:
      description: Every total that a formula can give, from the lowest up.
      properties:
        formula:
          description: In its standard spelling.
          type: string
        mean:
          type: number
        totals:
          items:
            $ref: '#/components/schemas/TotalOdds'
          type: array
      required:
      - formula
      - mean
      - totals
      title: DiceOdds
      type: object
    DiceReseeded:
      description: The server's operator changed the dice seeds, as is due after restoring a backup.
      properties:
        type:
          const: DICE_RESEEDED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
      required:
      - type
      - playId
      title: DiceReseeded
      type: object
    DiceRolled:
      description: Somebody rolled a formula. An undo marks it as undone, and its dice never come again.
      properties:
        type:
          const: DICE_ROLLED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        memberId:
          description: Who rolled.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        byGm:
          type: boolean
        asCharacterId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The character that it was rolled for, if any.
        audience:
          $ref: '#/components/schemas/Audience'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        formula:
          description: In its standard spelling, such as `1d20+2`.
          maxLength: 10000
          pattern: ^[^\x00]*$
          type: string
        dice:
          items:
            $ref: '#/components/schemas/FreeDie'
          maxItems: 60
          minItems: 1
          type: array
        total:
          maximum: 2147483647
          minimum: -2147483647
          type: integer
        entered:
          description: Whether somebody rolled these by hand and typed them in.
          type: boolean
        draw:
          anyOf:
          - $ref: '#/components/schemas/Draw'
          - type: 'null'
          description: Where the faces came from. Null unless the server drew them from a seed.
      required:
      - type
      - playId
      - memberId
      - byGm
      - asCharacterId
      - audience
      - note
      - formula
      - dice
      - total
      - entered
      - draw
      title: DiceRolled
      type: object
    DiceStatistics:
      description: How the dice fell, in the rolls that you may see.
      properties:
        players:
          items:
            $ref: '#/components/schemas/PlayerDice'
          type: array
        next:
          anyOf:
          - type: integer
          - type: 'null'
          description: In a very long campaign, the `after` that counts the next stretch. Null on the
            last.
      required:
      - players
      - next
      title: DiceStatistics
      type: object
    DiceTally:
      description: One player's dice of one size. Those entered by hand have a tally of their own.
      properties:
        sides:
          type: integer
        entered:
          type: boolean
        count:
          type: integer
        faces:
          description: How often each face came up, from 1.
          items:
            type: integer
          type: array
        expectedPerFace:
          type: number
        mean:
          type: number
        expectedMean:
          type: number
        standardScore:
          description: 'The mean''s distance from the expected one, in standard errors. Fair dice are
            between -2

            and 2 about 19 times in 20.'
          type: number
      required:
      - sides
      - entered
      - count
      - faces
      - expectedPerFace
      - mean
      - expectedMean
      - standardScore
      title: DiceTally
      type: object
    DiceWanted:
      description: Some dice to roll. Entered faces follow the order of the groups.
      properties:
        count:
          type: integer
        sides:
          maximum: 1000
          minimum: 1
          type: integer
        label:
          type: string
      required:
      - count
      - sides
      - label
      title: DiceWanted
      type: object
    Draw:
      description: 'Where a roll''s faces came from: consecutive counts of the seed in use, from `first`.'
      properties:
        seed:
          $ref: '#/components/schemas/SeedKind'
        first:
          maximum: 2147483647
          minimum: 0
          type: integer
      required:
      - seed
      - first
      title: Draw
      type: object
    EchoBanLifted:
      description: A grounder is no longer banned from an Echo's Severing.
      properties:
        type:
          const: ECHO_BAN_LIFTED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - characterId
      - reason
      title: EchoBanLifted
      type: object
    EchoBearerLost:
      description: The bearer of a personal Echo left the campaign. It stays open until the GM closes
        it.
      properties:
        type:
          const: ECHO_BEARER_LOST
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      title: EchoBearerLost
      type: object
    EchoClosed:
      description: An Echo is gone.
      properties:
        type:
          const: ECHO_CLOSED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        closedBy:
          anyOf:
          - $ref: '#/components/schemas/QuickEchoEnding'
          - type: 'null'
          description: How, if it was a personal Echo.
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - closedBy
      - reason
      title: EchoClosed
      type: object
    EchoGrounded:
      description: An Echo is still for the scene, and its grounder is banned from its Severing.
      properties:
        type:
          const: ECHO_GROUNDED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - characterId
      title: EchoGrounded
      type: object
    EchoOpened:
      description: An Echo opened on a threat.
      properties:
        type:
          const: ECHO_OPENED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        bearerId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Whose it is, if it is a personal Echo.
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - bearerId
      - reason
      title: EchoOpened
      type: object
    EchoSeverabilityRuled:
      description: The GM said whether an Echo can be severed before its threat has six marks.
      properties:
        type:
          const: ECHO_SEVERABILITY_RULED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        severable:
          type: boolean
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - severable
      - reason
      title: EchoSeverabilityRuled
      type: object
    EchoStirred:
      description: An Echo is no longer grounded.
      properties:
        type:
          const: ECHO_STIRRED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      title: EchoStirred
      type: object
    EnteredDice:
      description: Who may enter dice that were rolled by hand.
      enum:
      - GM
      - ANYONE
      - NOBODY
      title: EnteredDice
      type: string
    Erasure:
      description: A campaign that is gone for good.
      properties:
        campaignId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - campaignId
      title: Erasure
      type: object
    Event:
      description: Something that happened. Later releases may add types.
      oneOf:
      - $ref: '#/components/schemas/BeliefsRevised'
      - $ref: '#/components/schemas/BidsRevealed'
      - $ref: '#/components/schemas/BlindDiceRolled'
      - $ref: '#/components/schemas/BlindMoveMade'
      - $ref: '#/components/schemas/CampaignCreated'
      - $ref: '#/components/schemas/CampaignEdited'
      - $ref: '#/components/schemas/CampaignImported'
      - $ref: '#/components/schemas/CampaignNotesWritten'
      - $ref: '#/components/schemas/CardChanged'
      - $ref: '#/components/schemas/CardGained'
      - $ref: '#/components/schemas/CardLost'
      - $ref: '#/components/schemas/ChangesTakenBack'
      - $ref: '#/components/schemas/CharacterCreated'
      - $ref: '#/components/schemas/CharacterEdited'
      - $ref: '#/components/schemas/CharacterHidden'
      - $ref: '#/components/schemas/CharacterRemoved'
      - $ref: '#/components/schemas/CharacterRevealed'
      - $ref: '#/components/schemas/ClueFound'
      - $ref: '#/components/schemas/ConditionChanged'
      - $ref: '#/components/schemas/CounterChanged'
      - $ref: '#/components/schemas/DeepTraitGained'
      - $ref: '#/components/schemas/DeepTraitRemoved'
      - $ref: '#/components/schemas/DevilsSeatChanged'
      - $ref: '#/components/schemas/DiceReseeded'
      - $ref: '#/components/schemas/DiceRolled'
      - $ref: '#/components/schemas/EchoBanLifted'
      - $ref: '#/components/schemas/EchoBearerLost'
      - $ref: '#/components/schemas/EchoClosed'
      - $ref: '#/components/schemas/EchoGrounded'
      - $ref: '#/components/schemas/EchoOpened'
      - $ref: '#/components/schemas/EchoSeverabilityRuled'
      - $ref: '#/components/schemas/EchoStirred'
      - $ref: '#/components/schemas/FieldsWorkedOut'
      - $ref: '#/components/schemas/FlagChanged'
      - $ref: '#/components/schemas/ForgeryMade'
      - $ref: '#/components/schemas/ForgeryUsed'
      - $ref: '#/components/schemas/ForwardGained'
      - $ref: '#/components/schemas/ForwardSpent'
      - $ref: '#/components/schemas/GmMoveDropped'
      - $ref: '#/components/schemas/GmMoveMade'
      - $ref: '#/components/schemas/GmMoveOwed'
      - $ref: '#/components/schemas/GmNotesWritten'
      - $ref: '#/components/schemas/HarmDescribed'
      - $ref: '#/components/schemas/HarmTaken'
      - $ref: '#/components/schemas/HasCompelledChanged'
      - $ref: '#/components/schemas/HoldChanged'
      - $ref: '#/components/schemas/HomebrewChanged'
      - $ref: '#/components/schemas/HomebrewHoldChanged'
      - $ref: '#/components/schemas/InviteCreated'
      - $ref: '#/components/schemas/InviteRevoked'
      - $ref: '#/components/schemas/InviteUsed'
      - $ref: '#/components/schemas/LifepathGained'
      - $ref: '#/components/schemas/MemberAdded'
      - $ref: '#/components/schemas/MemberEdited'
      - $ref: '#/components/schemas/MemberRemoved'
      - $ref: '#/components/schemas/Narrated'
      - $ref: '#/components/schemas/OppositionDeclared'
      - $ref: '#/components/schemas/OppositionEnded'
      - $ref: '#/components/schemas/OutcomeOverruled'
      - $ref: '#/components/schemas/OutcomeSettled'
      - $ref: '#/components/schemas/OwesResistBlightChanged'
      - $ref: '#/components/schemas/PactEnded'
      - $ref: '#/components/schemas/PactSealed'
      - $ref: '#/components/schemas/PauseCalled'
      - $ref: '#/components/schemas/PauseLifted'
      - $ref: '#/components/schemas/PlayFinished'
      - $ref: '#/components/schemas/PlayStarted'
      - $ref: '#/components/schemas/Posted'
      - $ref: '#/components/schemas/PowersFaded'
      - $ref: '#/components/schemas/PowerTapped'
      - $ref: '#/components/schemas/PrivateAnswerGiven'
      - $ref: '#/components/schemas/PromptAnswered'
      - $ref: '#/components/schemas/PromptCancelled'
      - $ref: '#/components/schemas/PromptOpened'
      - $ref: '#/components/schemas/PromptRevised'
      - $ref: '#/components/schemas/QuickMovesUnlocked'
      - $ref: '#/components/schemas/QuickMoveLocked'
      - $ref: '#/components/schemas/RollChanged'
      - $ref: '#/components/schemas/RollMade'
      - $ref: '#/components/schemas/RulesCutShort'
      - $ref: '#/components/schemas/SceneEnded'
      - $ref: '#/components/schemas/SeedCommitted'
      - $ref: '#/components/schemas/SeedRevealed'
      - $ref: '#/components/schemas/SessionEnded'
      - $ref: '#/components/schemas/SharedChanged'
      - $ref: '#/components/schemas/SheetEdited'
      - $ref: '#/components/schemas/SheetShown'
      - $ref: '#/components/schemas/SideRollMade'
      - $ref: '#/components/schemas/SpellLearned'
      - $ref: '#/components/schemas/StoredAdvantageEnded'
      - $ref: '#/components/schemas/StoredAdvantageGained'
      - $ref: '#/components/schemas/SummoningCircleChanged'
      - $ref: '#/components/schemas/TextChanged'
      - $ref: '#/components/schemas/ThreatCountered'
      - $ref: '#/components/schemas/ThreatCreated'
      - $ref: '#/components/schemas/ThreatFactsEdited'
      - $ref: '#/components/schemas/ThreatFactLearned'
      - $ref: '#/components/schemas/ThreatHidden'
      - $ref: '#/components/schemas/ThreatMarked'
      - $ref: '#/components/schemas/ThreatRemoved'
      - $ref: '#/components/schemas/ThreatRenamed'
      - $ref: '#/components/schemas/ThreatRevealed'
      - $ref: '#/components/schemas/ThreatRevived'
      - $ref: '#/components/schemas/ThreatShown'
      - $ref: '#/components/schemas/TokenIssued'
      - $ref: '#/components/schemas/TokenRevoked'
      - $ref: '#/components/schemas/TrackCreated'
      - $ref: '#/components/schemas/TrackEdited'
      - $ref: '#/components/schemas/TrackHidden'
      - $ref: '#/components/schemas/TrackMarked'
      - $ref: '#/components/schemas/TrackRemoved'
      - $ref: '#/components/schemas/TrackRevealed'
      - $ref: '#/components/schemas/TraitMeterSet'
      - $ref: '#/components/schemas/TroopsChanged'
      - $ref: '#/components/schemas/Undone'
      - $ref: '#/components/schemas/WitchMade'
      title: Event
      discriminator:
        propertyName: type
        mapping:
          BELIEFS_REVISED: '#/components/schemas/BeliefsRevised'
          BIDS_REVEALED: '#/components/schemas/BidsRevealed'
          BLIND_DICE_ROLLED: '#/components/schemas/BlindDiceRolled'
          BLIND_MOVE_MADE: '#/components/schemas/BlindMoveMade'
          CAMPAIGN_CREATED: '#/components/schemas/CampaignCreated'
          CAMPAIGN_EDITED: '#/components/schemas/CampaignEdited'
          CAMPAIGN_IMPORTED: '#/components/schemas/CampaignImported'
          CAMPAIGN_NOTES_WRITTEN: '#/components/schemas/CampaignNotesWritten'
          CARD_CHANGED: '#/components/schemas/CardChanged'
          CARD_GAINED: '#/components/schemas/CardGained'
          CARD_LOST: '#/components/schemas/CardLost'
          CHANGES_TAKEN_BACK: '#/components/schemas/ChangesTakenBack'
          CHARACTER_CREATED: '#/components/schemas/CharacterCreated'
          CHARACTER_EDITED: '#/components/schemas/CharacterEdited'
          CHARACTER_HIDDEN: '#/components/schemas/CharacterHidden'
          CHARACTER_REMOVED: '#/components/schemas/CharacterRemoved'
          CHARACTER_REVEALED: '#/components/schemas/CharacterRevealed'
          CLUE_FOUND: '#/components/schemas/ClueFound'
          CONDITION_CHANGED: '#/components/schemas/ConditionChanged'
          COUNTER_CHANGED: '#/components/schemas/CounterChanged'
          DEEP_TRAIT_GAINED: '#/components/schemas/DeepTraitGained'
          DEEP_TRAIT_REMOVED: '#/components/schemas/DeepTraitRemoved'
          DEVILS_SEAT_CHANGED: '#/components/schemas/DevilsSeatChanged'
          DICE_RESEEDED: '#/components/schemas/DiceReseeded'
          DICE_ROLLED: '#/components/schemas/DiceRolled'
          ECHO_BAN_LIFTED: '#/components/schemas/EchoBanLifted'
          ECHO_BEARER_LOST: '#/components/schemas/EchoBearerLost'
          ECHO_CLOSED: '#/components/schemas/EchoClosed'
          ECHO_GROUNDED: '#/components/schemas/EchoGrounded'
          ECHO_OPENED: '#/components/schemas/EchoOpened'
          ECHO_SEVERABILITY_RULED: '#/components/schemas/EchoSeverabilityRuled'
          ECHO_STIRRED: '#/components/schemas/EchoStirred'
          FIELDS_WORKED_OUT: '#/components/schemas/FieldsWorkedOut'
          FLAG_CHANGED: '#/components/schemas/FlagChanged'
          FORGERY_MADE: '#/components/schemas/ForgeryMade'
          FORGERY_USED: '#/components/schemas/ForgeryUsed'
          FORWARD_GAINED: '#/components/schemas/ForwardGained'
          FORWARD_SPENT: '#/components/schemas/ForwardSpent'
          GM_MOVE_DROPPED: '#/components/schemas/GmMoveDropped'
          GM_MOVE_MADE: '#/components/schemas/GmMoveMade'
          GM_MOVE_OWED: '#/components/schemas/GmMoveOwed'
          GM_NOTES_WRITTEN: '#/components/schemas/GmNotesWritten'
          HARM_DESCRIBED: '#/components/schemas/HarmDescribed'
          HARM_TAKEN: '#/components/schemas/HarmTaken'
          HAS_COMPELLED_CHANGED: '#/components/schemas/HasCompelledChanged'
          HOLD_CHANGED: '#/components/schemas/HoldChanged'
          HOMEBREW_CHANGED: '#/components/schemas/HomebrewChanged'
          HOMEBREW_HOLD_CHANGED: '#/components/schemas/HomebrewHoldChanged'
          INVITE_CREATED: '#/components/schemas/InviteCreated'
          INVITE_REVOKED: '#/components/schemas/InviteRevoked'
          INVITE_USED: '#/components/schemas/InviteUsed'
          LIFEPATH_GAINED: '#/components/schemas/LifepathGained'
          MEMBER_ADDED: '#/components/schemas/MemberAdded'
          MEMBER_EDITED: '#/components/schemas/MemberEdited'
          MEMBER_REMOVED: '#/components/schemas/MemberRemoved'
          NARRATED: '#/components/schemas/Narrated'
          OPPOSITION_DECLARED: '#/components/schemas/OppositionDeclared'
          OPPOSITION_ENDED: '#/components/schemas/OppositionEnded'
          OUTCOME_OVERRULED: '#/components/schemas/OutcomeOverruled'
          OUTCOME_SETTLED: '#/components/schemas/OutcomeSettled'
          OWES_RESIST_BLIGHT_CHANGED: '#/components/schemas/OwesResistBlightChanged'
          PACT_ENDED: '#/components/schemas/PactEnded'
          PACT_SEALED: '#/components/schemas/PactSealed'
          PAUSE_CALLED: '#/components/schemas/PauseCalled'
          PAUSE_LIFTED: '#/components/schemas/PauseLifted'
          PLAY_FINISHED: '#/components/schemas/PlayFinished'
          PLAY_STARTED: '#/components/schemas/PlayStarted'
          POSTED: '#/components/schemas/Posted'
          POWERS_FADED: '#/components/schemas/PowersFaded'
          POWER_TAPPED: '#/components/schemas/PowerTapped'
          PRIVATE_ANSWER_GIVEN: '#/components/schemas/PrivateAnswerGiven'
          PROMPT_ANSWERED: '#/components/schemas/PromptAnswered'
          PROMPT_CANCELLED: '#/components/schemas/PromptCancelled'
          PROMPT_OPENED: '#/components/schemas/PromptOpened'
          PROMPT_REVISED: '#/components/schemas/PromptRevised'
          QUICK_MOVES_UNLOCKED: '#/components/schemas/QuickMovesUnlocked'
          QUICK_MOVE_LOCKED: '#/components/schemas/QuickMoveLocked'
          ROLL_CHANGED: '#/components/schemas/RollChanged'
          ROLL_MADE: '#/components/schemas/RollMade'
          RULES_CUT_SHORT: '#/components/schemas/RulesCutShort'
          SCENE_ENDED: '#/components/schemas/SceneEnded'
          SEED_COMMITTED: '#/components/schemas/SeedCommitted'
          SEED_REVEALED: '#/components/schemas/SeedRevealed'
          SESSION_ENDED: '#/components/schemas/SessionEnded'
          SHARED_CHANGED: '#/components/schemas/SharedChanged'
          SHEET_EDITED: '#/components/schemas/SheetEdited'
          SHEET_SHOWN: '#/components/schemas/SheetShown'
          SIDE_ROLL_MADE: '#/components/schemas/SideRollMade'
          SPELL_LEARNED: '#/components/schemas/SpellLearned'
          STORED_ADVANTAGE_ENDED: '#/components/schemas/StoredAdvantageEnded'
          STORED_ADVANTAGE_GAINED: '#/components/schemas/StoredAdvantageGained'
          SUMMONING_CIRCLE_CHANGED: '#/components/schemas/SummoningCircleChanged'
          TEXT_CHANGED: '#/components/schemas/TextChanged'
          THREAT_COUNTERED: '#/components/schemas/ThreatCountered'
          THREAT_CREATED: '#/components/schemas/ThreatCreated'
          THREAT_FACTS_EDITED: '#/components/schemas/ThreatFactsEdited'
          THREAT_FACT_LEARNED: '#/components/schemas/ThreatFactLearned'
          THREAT_HIDDEN: '#/components/schemas/ThreatHidden'
          THREAT_MARKED: '#/components/schemas/ThreatMarked'
          THREAT_REMOVED: '#/components/schemas/ThreatRemoved'
          THREAT_RENAMED: '#/components/schemas/ThreatRenamed'
          THREAT_REVEALED: '#/components/schemas/ThreatRevealed'
          THREAT_REVIVED: '#/components/schemas/ThreatRevived'
          THREAT_SHOWN: '#/components/schemas/ThreatShown'
          TOKEN_ISSUED: '#/components/schemas/TokenIssued'
          TOKEN_REVOKED: '#/components/schemas/TokenRevoked'
          TRACK_CREATED: '#/components/schemas/TrackCreated'
          TRACK_EDITED: '#/components/schemas/TrackEdited'
          TRACK_HIDDEN: '#/components/schemas/TrackHidden'
          TRACK_MARKED: '#/components/schemas/TrackMarked'
          TRACK_REMOVED: '#/components/schemas/TrackRemoved'
          TRACK_REVEALED: '#/components/schemas/TrackRevealed'
          TRAIT_METER_SET: '#/components/schemas/TraitMeterSet'
          TROOPS_CHANGED: '#/components/schemas/TroopsChanged'
          UNDONE: '#/components/schemas/Undone'
          WITCH_MADE: '#/components/schemas/WitchMade'
    FieldKind:
      description: 'What a field takes: a name, a longer text, a boolean, one option''s key or a list
        of keys.'
      enum:
      - NAME
      - TEXT
      - BOOLEAN
      - OPTION
      - OPTIONS
      title: FieldKind
      type: string
    FieldType:
      description: A number is among a sheet's `scores`, a flag among its `flags`, and the rest in `texts`.
      enum:
      - NUMBER
      - FLAG
      - TEXT
      - CHOICE
      - DICE
      - CHARACTER
      title: FieldType
      type: string
    FieldValue:
      description: What was given for one of a prompt's fields.
      properties:
        key:
          type: string
        values:
          items:
            type: string
          type: array
      required:
      - key
      - values
      title: FieldValue
      type: object
    FieldsWorkedOut:
      description: Values or bounds that follow from the rest of a sheet changed. These are they now.
      properties:
        type:
          const: FIELDS_WORKED_OUT
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        scores:
          items:
            $ref: '#/components/schemas/HomebrewScore'
          type: array
        flags:
          items:
            $ref: '#/components/schemas/HomebrewFlag'
          type: array
        texts:
          items:
            $ref: '#/components/schemas/HomebrewText'
          type: array
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - scores
      - flags
      - texts
      title: FieldsWorkedOut
      type: object
    FlagChanged:
      description: A flag on a sheet was marked or cleared.
      properties:
        type:
          const: FLAG_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        flag:
          $ref: '#/components/schemas/HomebrewFlag'
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - flag
      - reason
      title: FlagChanged
      type: object
    ForgeryMade:
      description: A character forged a document.
      properties:
        type:
          const: FORGERY_MADE
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        forgery:
          $ref: '#/components/schemas/BlightburgForgery'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - forgery
      title: ForgeryMade
      type: object
    ForgeryUsed:
      description: A forgery left its maker's sheet.
      properties:
        type:
          const: FORGERY_USED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        forgery:
          $ref: '#/components/schemas/BlightburgForgery'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - forgery
      title: ForgeryUsed
      type: object
    Fork:
      additionalProperties: false
      description: A copy of the campaign to make.
      properties:
        name:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: By default it keeps the name that it had.
        atVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 1
            type: integer
          - type: 'null'
          description: Copy the history up to this commit. By default, all of it.
      title: Fork
      type: object
    ForwardGained:
      description: A character took something forward to their next roll.
      properties:
        type:
          const: FORWARD_GAINED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        forward:
          $ref: '#/components/schemas/HomebrewForward'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - forward
      title: ForwardGained
      type: object
    ForwardSpent:
      description: What a character had taken forward was used up, or lapsed.
      properties:
        type:
          const: FORWARD_SPENT
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        only:
          anyOf:
          - $ref: '#/components/schemas/HomebrewForward'
          - type: 'null'
          description: The one that went. With null, all of them did.
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - only
      title: ForwardSpent
      type: object
    FreeDie:
      description: One of a formula's dice.
      properties:
        sides:
          maximum: 1000
          minimum: 1
          type: integer
        face:
          maximum: 1000
          minimum: 1
          type: integer
        kept:
          description: Whether it counts towards the total.
          type: boolean
      required:
      - sides
      - face
      - kept
      title: FreeDie
      type: object
    FreeRoll:
      additionalProperties: false
      description: Dice to roll and add up.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        formula:
          description: Such as `d100`, `2d8 + 1d4` or `4d6kh3+1`. `kh` keeps the highest dice, `kl` the
            lowest.
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        characterId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The character that it is rolled for. A hidden one makes it secret.
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What it is for.
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand, in the order of the formula.
      required:
      - formula
      title: FreeRoll
      type: object
    Game:
      description: A game with all its moves.
      properties:
        key:
          type: string
        name:
          type: string
        credit:
          description: Who wrote the game.
          type: string
        kinds:
          description: The kinds of sheet, for a game that is a file.
          items:
            $ref: '#/components/schemas/SheetKind'
          type: array
        sharedFields:
          items:
            $ref: '#/components/schemas/GameField'
          type: array
        decks:
          items:
            $ref: '#/components/schemas/GameDeck'
          type: array
        trackKinds:
          items:
            $ref: '#/components/schemas/GameTrackKind'
          type: array
        tables:
          items:
            $ref: '#/components/schemas/GameTable'
          type: array
        moves:
          items:
            $ref: '#/components/schemas/Move'
          type: array
        followUps:
          items:
            $ref: '#/components/schemas/Move'
          type: array
        counters:
          items:
            $ref: '#/components/schemas/Counter'
          type: array
        sheetSchema:
          additionalProperties: true
          description: 'The JSON Schema of the `sheet` in a request to make or edit a character.

            A field that only a GM may edit is marked `x-gm-only`.'
          type: object
        sheetChoices:
          description: The values that a sheet's fields may take, at any depth, where its schema cannot
            say.
          items:
            $ref: '#/components/schemas/InputChoices'
          type: array
        settingsSchema:
          additionalProperties: true
          type: object
        threatSchema:
          anyOf:
          - additionalProperties: true
            type: object
          - type: 'null'
          description: The JSON Schema of this game's own fields in a new threat. Null if it has no threats.
        threatEditSchema:
          anyOf:
          - additionalProperties: true
            type: object
          - type: 'null'
      required:
      - key
      - name
      - credit
      - kinds
      - sharedFields
      - decks
      - trackKinds
      - tables
      - moves
      - followUps
      - counters
      - sheetSchema
      - sheetChoices
      - settingsSchema
      - threatSchema
      - threatEditSchema
      title: Game
      type: object
    GameCard:
      description: Something that a sheet can hold.
      properties:
        key:
          type: string
        name:
          type: string
        text:
          anyOf:
          - type: string
          - type: 'null'
        playbook:
          anyOf:
          - type: string
          - type: 'null'
          description: The key of the playbook that it belongs to.
        tags:
          items:
            type: string
          type: array
        values:
          items:
            $ref: '#/components/schemas/CardValue'
          type: array
        fields:
          description: Those that it has besides its deck's.
          items:
            $ref: '#/components/schemas/GameField'
          type: array
        requires:
          items:
            type: string
          type: array
        replaces:
          items:
            type: string
          type: array
        gives:
          items:
            type: string
          type: array
        leaves:
          anyOf:
          - type: string
          - type: 'null'
          description: What of its entry in the book is left to the table, besides the story.
      required:
      - key
      - name
      - text
      - playbook
      - tags
      - values
      - fields
      - requires
      - replaces
      - gives
      - leaves
      title: GameCard
      type: object
    GameDeck:
      description: A kind of card. The playbooks are the deck `playbook`.
      properties:
        key:
          type: string
        name:
          type: string
        text:
          anyOf:
          - type: string
          - type: 'null'
        fields:
          items:
            $ref: '#/components/schemas/GameField'
          type: array
        blank:
          description: Players can write cards of their own.
          type: boolean
        copies:
          type: boolean
        locked:
          type: boolean
        cards:
          items:
            $ref: '#/components/schemas/GameCard'
          type: array
      required:
      - key
      - name
      - text
      - fields
      - blank
      - copies
      - locked
      - cards
      title: GameDeck
      type: object
    GameField:
      description: A field of a sheet, a card, a track or the campaign.
      properties:
        key:
          type: string
        label:
          type: string
        fieldType:
          $ref: '#/components/schemas/FieldType'
        text:
          anyOf:
          - type: string
          - type: 'null'
        group:
          anyOf:
          - type: string
          - type: 'null'
        options:
          description: For a choice, the labels that it can have.
          items:
            type: string
          type: array
        computed:
          type: boolean
        gmOnly:
          type: boolean
        locked:
          description: Only the rules and a GM change it.
          type: boolean
        quiet:
          description: It is the rules' own bookkeeping, which a sheet can fold away.
          type: boolean
        tracked:
          description: It changes often in play, so its card should have a control for it.
          type: boolean
        adds:
          anyOf:
          - type: string
          - type: 'null'
          description: For a stat, the key of the score that its rolls add, if that is another.
      required:
      - key
      - label
      - fieldType
      - text
      - group
      - options
      - computed
      - gmOnly
      - locked
      - quiet
      - tracked
      - adds
      title: GameField
      type: object
    GameList:
      description: The games that this server referees.
      properties:
        games:
          items:
            $ref: '#/components/schemas/GameTitle'
          type: array
      required:
      - games
      title: GameList
      type: object
    GameTable:
      description: A table. The move `roll-on-a-table` rolls on it.
      properties:
        name:
          type: string
        text:
          anyOf:
          - type: string
          - type: 'null'
        group:
          anyOf:
          - type: string
          - type: 'null'
        dice:
          type: string
      required:
      - name
      - text
      - group
      - dice
      title: GameTable
      type: object
    GameTitle:
      description: A game that this server referees.
      properties:
        key:
          type: string
        name:
          type: string
        credit:
          description: Who wrote the game.
          type: string
      required:
      - key
      - name
      - credit
      title: GameTitle
      type: object
    GameTrackKind:
      description: A kind of track.
      properties:
        key:
          type: string
        name:
          type: string
        text:
          anyOf:
          - type: string
          - type: 'null'
        size:
          anyOf:
          - type: integer
          - type: 'null'
        ticks:
          description: How much of its size is drawn in one box.
          type: integer
        fields:
          items:
            $ref: '#/components/schemas/GameField'
          type: array
      required:
      - key
      - name
      - text
      - size
      - ticks
      - fields
      title: GameTrackKind
      type: object
    GmMove:
      additionalProperties: false
      description: A move that a GM was owed, and now makes.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        text:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What happens, for those who saw the play that owed it. Left out, it was said aloud.
      title: GmMove
      type: object
    GmMoveDropped:
      description: A GM let a move that they were owed go. Only GMs see this.
      properties:
        type:
          const: GM_MOVE_DROPPED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        owedMoveId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        owedByPlayId:
          description: The play that handed the GM the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - owedMoveId
      - owedByPlayId
      - reason
      title: GmMoveDropped
      type: object
    GmMoveMade:
      description: A GM made a move that they were owed. It is seen by those who saw the play that owed
        it.
      properties:
        type:
          const: GM_MOVE_MADE
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        owedMoveId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        owedByPlayId:
          description: The play that handed the GM the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        text:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What happens. Null if it was said aloud.
      required:
      - type
      - playId
      - owedMoveId
      - owedByPlayId
      - text
      title: GmMoveMade
      type: object
    GmMoveOwed:
      description: The rules hand the GM a move. Nothing waits for it.
      properties:
        type:
          const: GM_MOVE_OWED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - type
      - playId
      - characterId
      title: GmMoveOwed
      type: object
    GmNotesWritten:
      description: The GM's notes on a character changed.
      properties:
        type:
          const: GM_NOTES_WRITTEN
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        gmNotes:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - characterId
      - gmNotes
      title: GmNotesWritten
      type: object
    HarmDescribed:
      description: The GM said what a Harm is.
      properties:
        type:
          const: HARM_DESCRIBED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        description:
          maxLength: 10000
          pattern: ^[^\x00]*$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - key
      - description
      title: HarmDescribed
      type: object
    HarmTaken:
      description: A character took a Harm.
      properties:
        type:
          const: HARM_TAKEN
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        harm:
          $ref: '#/components/schemas/QuickHarm'
        overwhelmed:
          description: Whether they now have more Harms than slots.
          type: boolean
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - harm
      - overwhelmed
      title: HarmTaken
      type: object
    HasCompelledChanged:
      description: A character's first compel of a game session came to count, or the game session ended.
      properties:
        type:
          const: HAS_COMPELLED_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        hasCompelled:
          type: boolean
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - hasCompelled
      title: HasCompelledChanged
      type: object
    HoldChanged:
      description: Hold was gained, spent or lost. At 0 it leaves the sheet.
      properties:
        type:
          const: HOLD_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        holdKey:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        move:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        heldOnId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The hold's target.
        before:
          maximum: 999
          minimum: -999
          type: integer
        after:
          maximum: 999
          minimum: -999
          type: integer
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - holdKey
      - move
      - heldOnId
      - before
      - after
      title: HoldChanged
      type: object
    Homebrew:
      description: A campaign's homebrew.
      properties:
        version:
          type: integer
        moves:
          description: The keys of the moves that it adds or replaces.
          items:
            type: string
          type: array
        turnedOff:
          items:
            type: string
          type: array
        file:
          anyOf:
          - type: string
          - type: 'null'
          description: As it was sent, comments included. Null if the campaign has none.
      required:
      - version
      - moves
      - turnedOff
      - file
      title: Homebrew
      type: object
    HomebrewBonus:
      description: Something added to the roll, and where it comes from.
      properties:
        source:
          type: string
        value:
          type: integer
      required:
      - source
      - value
      title: HomebrewBonus
      type: object
    HomebrewCard:
      description: A playbook, a move that was learned, a spell, an item, a bond or the like.
      properties:
        scores:
          items:
            $ref: '#/components/schemas/HomebrewScore'
          maxItems: 100
          type: array
        flags:
          items:
            $ref: '#/components/schemas/HomebrewFlag'
          maxItems: 100
          type: array
        texts:
          items:
            $ref: '#/components/schemas/HomebrewText'
          maxItems: 100
          type: array
        key:
          description: Tells it from the sheet's other cards.
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        card:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: Which of the catalogue's cards it is. Null for one that a player wrote.
        deck:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        text:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What its player wrote on it.
        ready:
          description: False while the choices that come with it have still to be made.
          type: boolean
      required:
      - scores
      - flags
      - texts
      - key
      - card
      - deck
      - name
      - text
      - ready
      title: HomebrewCard
      type: object
    HomebrewCardInput:
      additionalProperties: false
      description: A card to add, or with the `key` of one that the sheet holds, changes to that one.
      properties:
        scores:
          anyOf:
          - additionalProperties:
              anyOf:
              - maximum: 999999999
                minimum: -999999999
                type: integer
              - type: 'null'
            type: object
          - items:
              $ref: '#/components/schemas/HomebrewScoreInput'
            type: array
          - type: 'null'
          description: Only those that are named change. Null puts all back to where they start.
        flags:
          anyOf:
          - additionalProperties:
              anyOf:
              - type: boolean
              - type: 'null'
            type: object
          - items:
              $ref: '#/components/schemas/HomebrewFlagInput'
            type: array
          - type: 'null'
          description: The same for flags.
        texts:
          anyOf:
          - additionalProperties:
              anyOf:
              - type: string
              - type: 'null'
            type: object
          - items:
              $ref: '#/components/schemas/HomebrewTextInput'
            type: array
          - type: 'null'
          description: The same for texts.
        key:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        card:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: One of the catalogue's, by its key or name.
        deck:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: With no `card`, this adds a card of your own.
        name:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        text:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        ready:
          anyOf:
          - type: boolean
          - type: 'null'
        remove:
          type: boolean
          description: 'Default: false.'
      title: HomebrewCardInput
      type: object
    HomebrewChanged:
      description: A GM changed the campaign's homebrew. Read its game again.
      properties:
        type:
          const: HOMEBREW_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        homebrewMoves:
          description: All the moves that the homebrew now adds or replaces.
          items:
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          type: array
        turnedOff:
          description: All the game's own moves that are now turned off.
          items:
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          type: array
      required:
      - type
      - playId
      - homebrewMoves
      - turnedOff
      title: HomebrewChanged
      type: object
    HomebrewDie:
      description: One die of a roll in a game that a file describes.
      properties:
        sides:
          maximum: 1000
          minimum: 1
          type: integer
        face:
          maximum: 1000
          minimum: 1
          type: integer
        kept:
          description: False for the die that an advantage or a disadvantage drops.
          type: boolean
        group:
          anyOf:
          - type: string
          - type: 'null'
          description: In a roll that is not simply added up, its group, such as "challenge".
        addedBy:
          anyOf:
          - type: string
          - type: 'null'
          description: The modifier that adds it.
        subtracted:
          type: boolean
        cancelled:
          description: A rule has struck it out, so it is not `kept`.
          type: boolean
      required:
      - sides
      - face
      - kept
      - group
      - addedBy
      - subtracted
      - cancelled
      title: HomebrewDie
      type: object
    HomebrewDraft:
      additionalProperties: false
      description: Homebrew to try in the place of all that the campaign has.
      properties:
        file:
          anyOf:
          - type: string
          - type: 'null'
          description: The text of a homebrew file. Left out, this tries the campaign with none.
      title: HomebrewDraft
      type: object
    HomebrewFlag:
      description: Something that is so or is not, such as a debility.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        label:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        group:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: A heading that it shares with other fields.
        computed:
          description: The rules work it out, and an edit cannot change it.
          type: boolean
        gmOnly:
          description: Nobody but a GM is shown it.
          type: boolean
        noticed:
          description: Whether the table sees a secret play change it.
          type: boolean
        value:
          type: boolean
      required:
      - key
      - label
      - group
      - computed
      - gmOnly
      - noticed
      - value
      title: HomebrewFlag
      type: object
    HomebrewFlagInput:
      additionalProperties: false
      description: A new value for one flag. The rest is ignored, so you can send back what you read.
      properties:
        key:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        label:
          anyOf:
          - type: string
          - type: 'null'
        group:
          anyOf:
          - type: string
          - type: 'null'
        computed:
          anyOf:
          - type: boolean
          - type: 'null'
        gmOnly:
          anyOf:
          - type: boolean
          - type: 'null'
        noticed:
          anyOf:
          - type: boolean
          - type: 'null'
        value:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Null puts it back to where it starts.
      required:
      - key
      - value
      title: HomebrewFlagInput
      type: object
    HomebrewForwardInput:
      additionalProperties: false
      description: Something that waits for the character's next roll, or bears on each until it ends.
      properties:
        source:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        advantage:
          type: boolean
          description: 'Default: false.'
        disadvantage:
          type: boolean
          description: 'Default: false.'
        bonus:
          maximum: 999
          minimum: -999
          type: integer
          description: 'Default: 0.'
        dice:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Dice to add, such as 1d4.
        ongoing:
          description: 'A roll does not use it up. Default: false.'
          type: boolean
        until:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: 'What ends it: scene, session or a word of its game''s.'
        to:
          description: The moves, stats or tags of the rolls that it bears on. With none, any move's own
            roll.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        score:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: The score that it raises or lowers, in place of a roll.
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: It bears only on rolls against this character.
        when:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What must be so in the story. A roll has it only if its player claims that.
      required:
      - source
      title: HomebrewForwardInput
      type: object
    HomebrewForward:
      description: Something that waits for the character's next roll, or bears on each until it ends.
      properties:
        source:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          maximum: 999
          minimum: -999
          type: integer
        dice:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Dice to add, such as 1d4.
        ongoing:
          description: A roll does not use it up.
          type: boolean
        until:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: 'What ends it: scene, session or a word of its game''s.'
        to:
          description: The moves, stats or tags of the rolls that it bears on. With none, any move's own
            roll.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        score:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: The score that it raises or lowers, in place of a roll.
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: It bears only on rolls against this character.
        when:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What must be so in the story. A roll has it only if its player claims that.
      required:
      - source
      - advantage
      - disadvantage
      - bonus
      - dice
      - ongoing
      - until
      - to
      - score
      - targetId
      - when
      title: HomebrewForward
      type: object
    HomebrewHoldInput:
      additionalProperties: false
      description: Hold from one move on one target. It lapses when the scene ends.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        move:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Nobody, if the move had no target, or a hidden one.
        count:
          maximum: 999
          minimum: 0
          type: integer
      required:
      - key
      - move
      - count
      title: HomebrewHoldInput
      type: object
    HomebrewHold:
      description: Hold from one move on one target. It lapses when the scene ends.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        move:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        targetId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Nobody, if the move had no target, or a hidden one.
        count:
          maximum: 999
          minimum: 0
          type: integer
      required:
      - key
      - move
      - targetId
      - count
      title: HomebrewHold
      type: object
    HomebrewHoldChanged:
      description: Hold from a homebrew move was gained, spent or lost. At 0 it leaves the sheet.
      properties:
        type:
          const: HOMEBREW_HOLD_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        held:
          $ref: '#/components/schemas/HomebrewHold'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - held
      title: HomebrewHoldChanged
      type: object
    HomebrewPreview:
      description: What a change of homebrew would do.
      properties:
        added:
          items:
            $ref: '#/components/schemas/RulesPart'
          type: array
        changed:
          items:
            $ref: '#/components/schemas/RulesPart'
          type: array
        removed:
          items:
            $ref: '#/components/schemas/RulesPart'
          type: array
        expectedVersion:
          description: Send this with the change, which then does just what is listed here or is refused.
          type: integer
        losses:
          description: What sheets would lose, in sentences. If there is any, the change needs `confirm`.
          items:
            type: string
          type: array
      required:
      - added
      - changed
      - removed
      - expectedVersion
      - losses
      title: HomebrewPreview
      type: object
    HomebrewRoll:
      description: Its `total` is the dice that were kept plus every bonus, or what its game reads instead.
      properties:
        type:
          const: HOMEBREW
          type: string
        dice:
          items:
            $ref: '#/components/schemas/HomebrewDie'
          type: array
        entered:
          description: Whether somebody rolled these by hand and typed them in.
          type: boolean
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: What it is for, such as "Damage". In a play, one with no name of its own has its
            move's.
        outcome:
          anyOf:
          - type: string
          - type: 'null'
          description: How a side roll turned out, if it has outcomes. The deciding roll's is on its play.
        advantages:
          description: Each source of advantage, cancelled or not.
          items:
            type: string
          type: array
        disadvantages:
          description: Each source of disadvantage, cancelled or not.
          items:
            type: string
          type: array
        total:
          type: integer
        bonuses:
          items:
            $ref: '#/components/schemas/HomebrewBonus'
          type: array
        reading:
          anyOf:
          - type: string
          - type: 'null'
          description: The outcome that it gives as it stands.
        also:
          description: What comes on top of the outcome, such as a match.
          items:
            type: string
          type: array
      required:
      - type
      - dice
      - entered
      - name
      - outcome
      - advantages
      - disadvantages
      - total
      - bonuses
      - reading
      - also
      title: HomebrewRoll
      type: object
    HomebrewScore:
      description: A stat or a counter, with its value.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        label:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        group:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: A heading that it shares with other fields.
        computed:
          description: The rules work it out, and an edit cannot change it.
          type: boolean
        gmOnly:
          description: Nobody but a GM is shown it.
          type: boolean
        noticed:
          description: Whether the table sees a secret play change it.
          type: boolean
        kind:
          $ref: '#/components/schemas/HomebrewScoreKind'
        value:
          maximum: 999999999
          minimum: -999999999
          type: integer
        min:
          maximum: 999999999
          minimum: -999999999
          type: integer
        max:
          maximum: 999999999
          minimum: -999999999
          type: integer
        bonus:
          description: How much of its value comes from modifiers.
          maximum: 999999999
          minimum: -999999999
          type: integer
      required:
      - key
      - label
      - group
      - computed
      - gmOnly
      - noticed
      - kind
      - value
      - min
      - max
      - bonus
      title: HomebrewScore
      type: object
    HomebrewScoreInput:
      additionalProperties: false
      description: A new value for one score. The rest is ignored, so you can send back what you read.
      properties:
        key:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        label:
          anyOf:
          - type: string
          - type: 'null'
        group:
          anyOf:
          - type: string
          - type: 'null'
        computed:
          anyOf:
          - type: boolean
          - type: 'null'
        gmOnly:
          anyOf:
          - type: boolean
          - type: 'null'
        noticed:
          anyOf:
          - type: boolean
          - type: 'null'
        value:
          anyOf:
          - maximum: 999999999
            minimum: -999999999
            type: integer
          - type: 'null'
          description: Null puts it back to where it starts.
        kind:
          anyOf:
          - $ref: '#/components/schemas/HomebrewScoreKind'
          - type: 'null'
        min:
          anyOf:
          - maximum: 999999999
            minimum: -999999999
            type: integer
          - type: 'null'
        max:
          anyOf:
          - maximum: 999999999
            minimum: -999999999
            type: integer
          - type: 'null'
        bonus:
          anyOf:
          - maximum: 999999999
            minimum: -999999999
            type: integer
          - type: 'null'
      required:
      - key
      - value
      title: HomebrewScoreInput
      type: object
    HomebrewScoreKind:
      description: A stat is added to rolls. A counter is spent and gained.
      enum:
      - STAT
      - COUNTER
      title: HomebrewScoreKind
      type: string
    HomebrewSettings:
      description: The house rules of a game that a file describes.
      properties:
        type:
          const: HOMEBREW
          type: string
        enteredDice:
          $ref: '#/components/schemas/EnteredDice'
      required:
      - type
      - enteredDice
      title: HomebrewSettings
      type: object
    HomebrewSheet:
      description: A character in a game that a file describes.
      properties:
        type:
          const: HOMEBREW
          type: string
        held:
          description: Hold from homebrew moves.
          items:
            $ref: '#/components/schemas/HomebrewHold'
          maxItems: 100
          type: array
        forward:
          description: What homebrew moves have given for the next roll.
          items:
            $ref: '#/components/schemas/HomebrewForward'
          maxItems: 100
          type: array
        scores:
          description: Stats and counters. An edit changes only those that it names.
          items:
            $ref: '#/components/schemas/HomebrewScore'
          maxItems: 100
          type: array
        flags:
          description: An edit changes only those that it names.
          items:
            $ref: '#/components/schemas/HomebrewFlag'
          maxItems: 100
          type: array
        texts:
          description: An edit changes only those that it names.
          items:
            $ref: '#/components/schemas/HomebrewText'
          maxItems: 100
          type: array
        kind:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: Null for the game's main kind, which is the PCs'. It cannot change once a sheet
            is made.
        playbook:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: A new one brings its starting cards, and takes away the old one's.
        cards:
          description: An edit adds, changes or removes only those that it names.
          items:
            $ref: '#/components/schemas/HomebrewCard'
          maxItems: 200
          type: array
        notes:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Whatever else the game wants written down.
      required:
      - type
      - held
      - forward
      - scores
      - flags
      - texts
      - kind
      - playbook
      - cards
      - notes
      title: HomebrewSheet
      type: object
    HomebrewSummary:
      description: What a campaign's homebrew does to its game.
      properties:
        version:
          type: integer
        moves:
          description: The keys of the moves that it adds or replaces.
          items:
            type: string
          type: array
        turnedOff:
          items:
            type: string
          type: array
      required:
      - version
      - moves
      - turnedOff
      title: HomebrewSummary
      type: object
    HomebrewText:
      description: Some words, the label of an option, a dice formula or a character's id.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        label:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        group:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: A heading that it shares with other fields.
        computed:
          description: The rules work it out, and an edit cannot change it.
          type: boolean
        gmOnly:
          description: Nobody but a GM is shown it.
          type: boolean
        noticed:
          description: Whether the table sees a secret play change it.
          type: boolean
        value:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - key
      - label
      - group
      - computed
      - gmOnly
      - noticed
      - value
      title: HomebrewText
      type: object
    HomebrewTextInput:
      additionalProperties: false
      description: A new value for one text. The rest is ignored, so you can send back what you read.
      properties:
        key:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        label:
          anyOf:
          - type: string
          - type: 'null'
        group:
          anyOf:
          - type: string
          - type: 'null'
        computed:
          anyOf:
          - type: boolean
          - type: 'null'
        gmOnly:
          anyOf:
          - type: boolean
          - type: 'null'
        noticed:
          anyOf:
          - type: boolean
          - type: 'null'
        value:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Null puts it back to where it starts.
      required:
      - key
      - value
      title: HomebrewTextInput
      type: object
    ImportCount:
      description: How many of one kind of thing came over.
      properties:
        what:
          type: string
        count:
          type: integer
      required:
      - what
      - count
      title: ImportCount
      type: object
    ImportCredit:
      description: Whose work some of the game is.
      properties:
        title:
          type: string
        authors:
          items:
            type: string
          type: array
        licence:
          anyOf:
          - type: string
          - type: 'null'
          description: Null if the files state none.
        url:
          anyOf:
          - type: string
          - type: 'null'
        covers:
          anyOf:
          - type: string
          - type: 'null'
          description: The entries that it is for, if not all.
        nonCommercial:
          type: boolean
      required:
      - title
      - authors
      - licence
      - url
      - covers
      - nonCommercial
      title: ImportCredit
      type: object
    ImportGap:
      description: Something that did not come over, or came only as words.
      properties:
        what:
          type: string
        why:
          type: string
      required:
      - what
      - why
      title: ImportGap
      type: object
    ImportReport:
      description: How an import went.
      properties:
        counts:
          items:
            $ref: '#/components/schemas/ImportCount'
          type: array
        enforced:
          description: The moves whose roll, prompt or effect the server runs.
          items:
            type: string
          type: array
        told:
          description: The moves that only show their words to the table.
          items:
            type: string
          type: array
        gaps:
          items:
            $ref: '#/components/schemas/ImportGap'
          type: array
        credits:
          items:
            $ref: '#/components/schemas/ImportCredit'
          type: array
      required:
      - counts
      - enforced
      - told
      - gaps
      - credits
      title: ImportReport
      type: object
    ImportedCharacter:
      description: A character that was made from a Foundry actor.
      properties:
        version:
          type: integer
        play:
          anyOf:
          - $ref: '#/components/schemas/Play'
          - type: 'null'
        events:
          items:
            $ref: '#/components/schemas/Event'
          type: array
        prompts:
          description: The open prompts of this play, and of any that this write started.
          items:
            $ref: '#/components/schemas/Prompt'
          type: array
        changes:
          $ref: '#/components/schemas/Changes'
        character:
          $ref: '#/components/schemas/Character'
        report:
          $ref: '#/components/schemas/ImportReport'
      required:
      - version
      - play
      - events
      - prompts
      - changes
      - character
      - report
      title: ImportedCharacter
      type: object
    ImportedGame:
      description: A game file that was made from another program's files.
      properties:
        file:
          description: Its text, to send as a campaign's homebrew or to install.
          type: string
        name:
          type: string
        extends:
          anyOf:
          - type: string
          - type: 'null'
          description: The `game` of a campaign that can take it. If null, that is `homebrew`.
        report:
          $ref: '#/components/schemas/ImportReport'
      required:
      - file
      - name
      - extends
      - report
      title: ImportedGame
      type: object
    Inbox:
      description: What waits on you yourself, oldest first.
      properties:
        prompts:
          items:
            $ref: '#/components/schemas/WaitingPrompt'
          type: array
        owedMoves:
          items:
            $ref: '#/components/schemas/OwedMove'
          type: array
      required:
      - prompts
      - owedMoves
      title: Inbox
      type: object
    InputChoices:
      description: The values that an input may take now.
      properties:
        input:
          type: string
        options:
          items:
            $ref: '#/components/schemas/Option'
          type: array
      required:
      - input
      - options
      title: InputChoices
      type: object
    Invitation:
      description: A new invite.
      properties:
        version:
          type: integer
        invite:
          $ref: '#/components/schemas/Invite'
        code:
          description: What people join with. It is shown only now.
          type: string
      required:
      - version
      - invite
      - code
      title: Invitation
      type: object
    Invite:
      description: An invitation to join, less its code.
      properties:
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        role:
          $ref: '#/components/schemas/Role'
        usesLeft:
          anyOf:
          - type: integer
          - type: 'null'
        expiresAt:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
      required:
      - id
      - role
      - usesLeft
      - expiresAt
      title: Invite
      type: object
    InviteCode:
      additionalProperties: false
      description: The code of an invite.
      properties:
        code:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      required:
      - code
      title: InviteCode
      type: object
    InviteCreated:
      description: A GM made an invite.
      properties:
        type:
          const: INVITE_CREATED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        inviteId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        role:
          $ref: '#/components/schemas/Role'
        usesLeft:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
        expiresAt:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - inviteId
      - role
      - usesLeft
      - expiresAt
      title: InviteCreated
      type: object
    InviteList:
      description: The invites that have not been withdrawn.
      properties:
        invites:
          items:
            $ref: '#/components/schemas/Invite'
          type: array
      required:
      - invites
      title: InviteList
      type: object
    InvitePreview:
      description: What an invite leads to.
      properties:
        campaignId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        campaignName:
          type: string
        role:
          $ref: '#/components/schemas/Role'
        gmNames:
          items:
            type: string
          type: array
      required:
      - campaignId
      - campaignName
      - role
      - gmNames
      title: InvitePreview
      type: object
    InviteRevoked:
      description: An invite stopped working.
      properties:
        type:
          const: INVITE_REVOKED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        inviteId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - type
      - playId
      - inviteId
      title: InviteRevoked
      type: object
    InviteUsed:
      description: Somebody joined with an invite.
      properties:
        type:
          const: INVITE_USED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        inviteId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        usesLeft:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
      required:
      - type
      - playId
      - inviteId
      - usesLeft
      title: InviteUsed
      type: object
    Joining:
      additionalProperties: false
      description: Somebody taking up an invite.
      properties:
        code:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      required:
      - code
      - name
      title: Joining
      type: object
    LifepathGained:
      description: A character gained a lifepath.
      properties:
        type:
          const: LIFEPATH_GAINED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        lifepath:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - lifepath
      title: LifepathGained
      type: object
    LiveCommit:
      description: A commit as it is streamed.
      properties:
        version:
          type: integer
        tag:
          type: string
        at:
          format: date-time
          type: string
        session:
          type: integer
        memberId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Who made the request. Null if nobody in particular did, or if it is secret from
            you.
        viaMemberId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The GM whose token acted as that member.
        summary:
          description: What happened, in plain text that a bot can post to you.
          type: string
        publicSummary:
          anyOf:
          - type: string
          - type: 'null'
          description: The same for the whole table. Null if there is nothing that all of them may read.
        events:
          items:
            $ref: '#/components/schemas/Event'
          type: array
        undone:
          description: Whether an undo has since taken back what this did to the game.
          type: boolean
        imported:
          description: Whether this came from an export or a fork, and so was not refereed here.
          type: boolean
        changes:
          $ref: '#/components/schemas/Changes'
      required:
      - version
      - tag
      - at
      - session
      - memberId
      - viaMemberId
      - summary
      - publicSummary
      - events
      - undone
      - imported
      - changes
      title: LiveCommit
      type: object
    LogPage:
      description: Some of a campaign's commits. Those with nothing for you are left out.
      properties:
        commits:
          items:
            $ref: '#/components/schemas/Commit'
          type: array
        next:
          anyOf:
          - type: integer
          - type: 'null'
          description: The `after` (descending, the `before`) that gives the next page. Null on the last
            one.
      required:
      - commits
      - next
      title: LogPage
      type: object
    Me:
      description: Who a token speaks for.
      properties:
        campaignId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        member:
          $ref: '#/components/schemas/Member'
      required:
      - campaignId
      - member
      title: Me
      type: object
    Member:
      description: Somebody at the table.
      properties:
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          type: string
        label:
          description: Their name, with a number if another member had that name first. Show this in lists.
          type: string
        role:
          $ref: '#/components/schemas/Role'
        externalId:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - name
      - label
      - role
      - externalId
      title: Member
      type: object
    MemberAdded:
      description: Somebody joined the table.
      properties:
        type:
          const: MEMBER_ADDED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        memberId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        role:
          $ref: '#/components/schemas/Role'
        externalId:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - memberId
      - name
      - role
      - externalId
      title: MemberAdded
      type: object
    MemberEdit:
      additionalProperties: false
      description: Changes to a member. Anyone may rename themselves; the rest is for a GM.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        name:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        role:
          anyOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
        externalId:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
      title: MemberEdit
      type: object
    MemberEdited:
      description: A member's details changed. These are the new ones.
      properties:
        type:
          const: MEMBER_EDITED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        memberId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        role:
          $ref: '#/components/schemas/Role'
        externalId:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - memberId
      - name
      - role
      - externalId
      title: MemberEdited
      type: object
    MemberRemoved:
      description: A member left, and their tokens stopped working.
      properties:
        type:
          const: MEMBER_REMOVED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        memberId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - type
      - playId
      - memberId
      title: MemberRemoved
      type: object
    MemberResult:
      description: A member after an edit.
      properties:
        version:
          type: integer
        member:
          $ref: '#/components/schemas/Member'
      required:
      - version
      - member
      title: MemberResult
      type: object
    Membership:
      description: A new member, and their way in.
      properties:
        version:
          type: integer
        member:
          $ref: '#/components/schemas/Member'
        campaignId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        token:
          description: Their token. It is shown only now.
          type: string
      required:
      - version
      - member
      - campaignId
      - token
      title: Membership
      type: object
    Move:
      description: A move or a follow-up, as its game describes it.
      properties:
        key:
          type: string
        name:
          type: string
        trigger:
          type: string
        automatic:
          description: It starts by itself, and cannot be played.
          type: boolean
        gmOnly:
          type: boolean
        playersMayAsk:
          description: A player may ask another for this roll, as a GM may for any.
          type: boolean
        homebrew:
          description: It comes from the campaign's homebrew.
          type: boolean
        group:
          anyOf:
          - type: string
          - type: 'null'
          description: A heading to list it under.
        broughtBy:
          description: The key of the card, or of the deck, that a sheet needs for it. Empty if it needs
            none.
          items:
            type: string
          type: array
        leaves:
          anyOf:
          - type: string
          - type: 'null'
          description: What of its entry in the book is left to the table, besides the story.
        purpose:
          anyOf:
          - $ref: '#/components/schemas/MovePurpose'
          - type: 'null'
          description: Whether a sheet should offer it, for making a character or for levelling up.
        inputSchema:
          additionalProperties: true
          description: The JSON Schema of a request to play it.
          type: object
        example:
          additionalProperties: true
          description: Inputs that make such a request, with a `characterId`.
          type: object
        outcomes:
          items:
            $ref: '#/components/schemas/Outcome'
          type: array
      required:
      - key
      - name
      - trigger
      - automatic
      - gmOnly
      - playersMayAsk
      - homebrew
      - group
      - broughtBy
      - leaves
      - purpose
      - inputSchema
      - example
      - outcomes
      title: Move
      type: object
    MoveInput:
      additionalProperties: false
      description: What every move takes. A move with inputs of its own has a subclass.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
      required:
      - characterId
      title: MoveInput
      type: object
    MovePurpose:
      description: A move that fills in a new sheet, or one that levels a character up.
      enum:
      - CREATION
      - ADVANCEMENT
      title: MovePurpose
      type: string
    Narrated:
      description: What the rules say happens in the story.
      properties:
        type:
          const: NARRATED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        narration:
          type: string
      required:
      - type
      - playId
      - characterId
      - narration
      title: Narrated
      type: object
    NewCampaign:
      additionalProperties: false
      description: A campaign to start. Its creator becomes its first GM.
      properties:
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        game:
          description: The key of a game in the catalogue.
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        gmName:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
          description: 'Default: "GM".'
        seed:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Makes the dice repeatable, for tests. The campaign shows that it is seeded.
        settings:
          anyOf:
          - $ref: '#/components/schemas/SettingsInput'
          - type: 'null'
        externalId:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Yours to use, such as for a chat channel's id.
        homebrew:
          anyOf:
          - type: string
          - type: 'null'
          description: The text of a homebrew file, YAML or JSON. For the game `homebrew`, it is the whole
            game.
      required:
      - name
      - game
      title: NewCampaign
      type: object
    NewCharacter:
      additionalProperties: false
      description: A character to make. Only the name is needed.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        memberId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Who plays them. A player's own id by default; left out by a GM, it makes an NPC.
        hidden:
          description: 'Keeps an NPC from everyone but the GMs. Default: false.'
          type: boolean
        gmNotes:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        externalId:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Yours to use, such as for a virtual tabletop's actor.
        sheet:
          anyOf:
          - $ref: '#/components/schemas/SheetInput'
          - type: 'null'
      required:
      - name
      title: NewCharacter
      type: object
    NewHomebrew:
      additionalProperties: false
      description: Homebrew to take the place of all that the campaign has.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        confirm:
          description: 'Go ahead even if that cuts a score, or leaves something on a sheet with no use.

            Otherwise such a change is refused with the list. Default: false.'
          type: boolean
        file:
          description: The text of a homebrew file, YAML or JSON.
          type: string
      required:
      - file
      title: NewHomebrew
      type: object
    NewInvite:
      additionalProperties: false
      description: A code with which people can seat themselves.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        role:
          $ref: '#/components/schemas/Role'
        uses:
          anyOf:
          - maximum: 100
            minimum: 1
            type: integer
          - type: 'null'
          description: How many can join with it. With none, any number can.
        expiresIn:
          anyOf:
          - maximum: 31449600
            minimum: 1
            type: integer
          - type: 'null'
          description: 'Seconds until it stops working: a week unless you say, and never if null. Default:
            604800.'
      required:
      - role
      title: NewInvite
      type: object
    NewMember:
      additionalProperties: false
      description: Somebody to seat at the table.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        role:
          $ref: '#/components/schemas/Role'
        externalId:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Yours to use, such as for a chat user's id. No two members can be given the same.
      required:
      - name
      - role
      title: NewMember
      type: object
    NewPost:
      additionalProperties: false
      description: Something to say. The GMs can read every post, and you can always read your own.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        text:
          maxLength: 10000
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        characterId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The character who speaks. Left out, you speak as yourself, or as a GM narrate.
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        toMemberIds:
          anyOf:
          - items:
              maxLength: 64
              pattern: ^[A-Za-z0-9_-]+$
              type: string
            maxItems: 100
            minItems: 1
            type: array
          - type: 'null'
          description: Makes it a private word to these members, whatever `audience` says.
      required:
      - text
      title: NewPost
      type: object
    NewThreat:
      additionalProperties: false
      description: A threat to track. Its game adds fields to these.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        hidden:
          description: 'Keeps it from everyone but the GMs. Default: false.'
          type: boolean
        marks:
          anyOf:
          - maximum: 6
            minimum: 0
            type: integer
          - type: 'null'
          description: The Quick.
        facts:
          anyOf:
          - items:
              maxLength: 10000
              pattern: ^[^\x00]*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: The Quick.
        echo:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'The Quick: Whether it has an open Echo.'
      required:
      - name
      title: NewThreat
      type: object
    NewToken:
      additionalProperties: false
      description: Another token for a member.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        label:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: What it is for, such as "phone".
      title: NewToken
      type: object
    NewTrack:
      additionalProperties: false
      description: A track to start. Only the name is needed.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        kind:
          description: 'Such as `clock` or `progress`. A game may have kinds of its own. Default: "clock".'
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        size:
          anyOf:
          - maximum: 999
            minimum: 1
            type: integer
          - type: 'null'
          description: How many boxes it has. Unless its game says otherwise, 4 for a clock and 10 for
            any other.
        filled:
          maximum: 999
          minimum: 0
          type: integer
          description: 'Default: 0.'
        hidden:
          description: 'Keeps it from everyone but the GMs. Default: false.'
          type: boolean
        characterId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The character that it is on. Left out by a GM, it is the campaign's.
        fields:
          items:
            $ref: '#/components/schemas/TrackValue'
          maxItems: 10
          type: array
      required:
      - name
      title: NewTrack
      type: object
    NewWebhook:
      additionalProperties: false
      properties:
        url:
          description: Where to POST. Only its origin is ever shown again.
          maxLength: 2000
          type: string
        format:
          $ref: '#/components/schemas/WebhookFormat'
          description: 'Default: "STANDARD".'
        viewAs:
          $ref: '#/components/schemas/WebhookView'
          description: 'Default: "SPECTATOR".'
        label:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        eventTypes:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 200
            minItems: 1
            type: array
          - type: 'null'
          description: Send only the commits that have an event of one of these types.
        apiKey:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: For FOUNDRY_RELAY, the relay's API key. It is never shown again.
        whisperTo:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 20
            minItems: 1
            type: array
          - type: 'null'
          description: For FOUNDRY_RELAY, the ids of the users to whisper every card to. Needed to view
            as GM.
      required:
      - url
      title: NewWebhook
      type: object
    Odds:
      description: How a roll may go.
      properties:
        outcomes:
          items:
            $ref: '#/components/schemas/OutcomeOdds'
          type: array
        dice:
          description: What would be rolled.
          items:
            $ref: '#/components/schemas/DiceWanted'
          type: array
      required:
      - outcomes
      - dice
      title: Odds
      type: object
    OppositionDeclared:
      description: A PC declared that they oppose this character's next roll.
      properties:
        type:
          const: OPPOSITION_DECLARED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        opposition:
          $ref: '#/components/schemas/BlightburgOpposition'
        replacesId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Whose declaration this takes the place of, since they can no longer make it good.
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - opposition
      - replacesId
      title: OppositionDeclared
      type: object
    OppositionEnded:
      description: A declared opposition met its roll, was withdrawn, or lapsed.
      properties:
        type:
          const: OPPOSITION_ENDED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        withdrawnById:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The opposer, if they withdrew it.
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - withdrawnById
      title: OppositionEnded
      type: object
    Option:
      description: Something that can be picked.
      properties:
        key:
          type: string
        label:
          type: string
      required:
      - key
      - label
      title: Option
      type: object
    Outcome:
      description: One way in which a move can turn out.
      properties:
        key:
          type: string
        label:
          type: string
        text:
          type: string
      required:
      - key
      - label
      - text
      title: Outcome
      type: object
    OutcomeOdds:
      description: The exact chance of an outcome, before anything is spent on the roll.
      properties:
        outcome:
          type: string
        label:
          type: string
        overlaps:
          description: It can come with any of the others. Those that do not overlap add up to 1.
          type: boolean
        probability:
          type: number
        fraction:
          description: In lowest terms, such as "7/25".
          type: string
      required:
      - outcome
      - label
      - overlaps
      - probability
      - fraction
      title: OutcomeOdds
      type: object
    OutcomeOverruled:
      description: A GM took back what came of a play's outcome. An OUTCOME_SETTLED with the new one follows.
      properties:
        type:
          const: OUTCOME_OVERRULED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        outcome:
          description: The outcome that no longer stands.
          type: string
      required:
      - type
      - playId
      - characterId
      - outcome
      title: OutcomeOverruled
      type: object
    OutcomeSettled:
      description: A play's outcome became final.
      properties:
        type:
          const: OUTCOME_SETTLED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        outcome:
          type: string
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Why the GM set this outcome. Null if the dice or the rules did.
      required:
      - type
      - playId
      - characterId
      - outcome
      - reason
      title: OutcomeSettled
      type: object
    OwedMove:
      description: A move that a play has handed the GM. It holds nothing up. Only GMs see these.
      properties:
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        playId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        characterId:
          description: Whose play it was.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        move:
          description: The key of the move that they made.
          type: string
        moveName:
          type: string
        openedAt:
          format: date-time
          type: string
      required:
      - id
      - playId
      - characterId
      - move
      - moveName
      - openedAt
      title: OwedMove
      type: object
    OwesResistBlightChanged:
      description: A character came to owe a Resist Blight roll, or made it.
      properties:
        type:
          const: OWES_RESIST_BLIGHT_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        owesResistBlight:
          type: boolean
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - owesResistBlight
      title: OwesResistBlightChanged
      type: object
    PactEnded:
      description: A pact came to an end.
      properties:
        type:
          const: PACT_ENDED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        pact:
          $ref: '#/components/schemas/BlightburgPact'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - pact
      title: PactEnded
      type: object
    PactSealed:
      description: A witch made a pact with a demon.
      properties:
        type:
          const: PACT_SEALED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        pact:
          $ref: '#/components/schemas/BlightburgPact'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - pact
      title: PactSealed
      type: object
    PauseCalled:
      description: Somebody called the safety pause. Nothing says who.
      properties:
        type:
          const: PAUSE_CALLED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
      required:
      - type
      - playId
      title: PauseCalled
      type: object
    PauseLifted:
      description: A GM lifted the safety pause.
      properties:
        type:
          const: PAUSE_LIFTED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
      required:
      - type
      - playId
      title: PauseLifted
      type: object
    Play:
      description: One making of a move, from its start to its last prompt.
      properties:
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        move:
          type: string
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        targetIds:
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          type: array
        status:
          $ref: '#/components/schemas/PlayStatus'
        outcome:
          anyOf:
          - type: string
          - type: 'null'
          description: Null until it is settled.
        roll:
          anyOf:
          - $ref: '#/components/schemas/Roll'
          - type: 'null'
          description: The roll that decides the outcome.
        rolls:
          description: Every roll in order, that one included.
          items:
            $ref: '#/components/schemas/Roll'
          type: array
        audience:
          $ref: '#/components/schemas/Audience'
        note:
          anyOf:
          - type: string
          - type: 'null'
        summary:
          description: What has happened so far, in plain text that a bot can post to you.
          type: string
        publicSummary:
          anyOf:
          - type: string
          - type: 'null'
          description: The same for the whole table. Null if the play is secret.
        undone:
          type: boolean
      required:
      - id
      - move
      - characterId
      - targetIds
      - status
      - outcome
      - roll
      - rolls
      - audience
      - note
      - summary
      - publicSummary
      - undone
      title: Play
      type: object
    PlayFinished:
      description: A play ran to its end, or was cancelled.
      properties:
        type:
          const: PLAY_FINISHED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        status:
          $ref: '#/components/schemas/PlayStatus'
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - characterId
      - status
      - reason
      title: PlayFinished
      type: object
    PlayStarted:
      description: A character made a move.
      properties:
        type:
          const: PLAY_STARTED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        move:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        targetIds:
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          type: array
        audience:
          $ref: '#/components/schemas/Audience'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - characterId
      - move
      - targetIds
      - audience
      - note
      title: PlayStarted
      type: object
    PlayStatus:
      description: Whether a play still waits for an answer, ran to its end, or was cut short.
      enum:
      - WAITING
      - DONE
      - CANCELLED
      title: PlayStatus
      type: string
    PlayableMove:
      description: Whether you can make a move for a character now.
      properties:
        key:
          type: string
        name:
          type: string
        followUp:
          type: boolean
        playable:
          type: boolean
        code:
          anyOf:
          - $ref: '#/components/schemas/Code'
          - type: 'null'
          description: The refusal that it would get.
        reason:
          anyOf:
          - type: string
          - type: 'null'
        choices:
          items:
            $ref: '#/components/schemas/InputChoices'
          type: array
        defaults:
          additionalProperties: true
          description: What inputs are now if they are left out, where its schema cannot say and it is
            known.
          type: object
        unused:
          description: The inputs that do not count for this character now, and that a form can leave
            out.
          items:
            type: string
          type: array
      required:
      - key
      - name
      - followUp
      - playable
      - code
      - reason
      - choices
      - defaults
      - unused
      title: PlayableMove
      type: object
    PlayableMoves:
      description: Every move and follow-up of the game, for one character.
      properties:
        moves:
          items:
            $ref: '#/components/schemas/PlayableMove'
          type: array
      required:
      - moves
      title: PlayableMoves
      type: object
    PlayerDice:
      description: The rolls of one member's characters, and those that the member made for no character.
      properties:
        memberId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Null for the NPCs.
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for the NPCs, and for a member who has left.
        rolls:
          type: integer
        dice:
          items:
            $ref: '#/components/schemas/DiceTally'
          type: array
      required:
      - memberId
      - name
      - rolls
      - dice
      title: PlayerDice
      type: object
    Posted:
      description: A GM narrated, or somebody spoke. An undo leaves this standing.
      properties:
        type:
          const: POSTED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        memberId:
          description: Who wrote it.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        byGm:
          type: boolean
        asCharacterId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The character who speaks. Null if the member speaks as themselves.
        audience:
          $ref: '#/components/schemas/Audience'
        toMemberIds:
          description: Those to whom a private word is said.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          type: array
        text:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - memberId
      - byGm
      - asCharacterId
      - audience
      - toMemberIds
      - text
      title: Posted
      type: object
    PowerTapped:
      description: A power is at work for the rest of the scene.
      properties:
        type:
          const: POWER_TAPPED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        power:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - power
      title: PowerTapped
      type: object
    PowersFaded:
      description: A character's tapped powers are no longer at work.
      properties:
        type:
          const: POWERS_FADED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      title: PowersFaded
      type: object
    PrivateAnswerGiven:
      description: The answer to a private prompt, for the GM and for whoever was asked.
      properties:
        type:
          const: PRIVATE_ANSWER_GIVEN
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        promptId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        options:
          items:
            type: string
          type: array
        number:
          anyOf:
          - type: integer
          - type: 'null'
        text:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        fields:
          items:
            $ref: '#/components/schemas/FieldValue'
          type: array
      required:
      - type
      - playId
      - promptId
      - options
      - number
      - text
      - fields
      title: PrivateAnswerGiven
      type: object
    Problem:
      description: A refusal, as RFC 9457 has it. Nothing was changed.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          $ref: '#/components/schemas/Code'
        detail:
          description: How to put it right.
          type: string
        field:
          anyOf:
          - type: string
          - type: 'null'
          description: The input at fault, if one is.
        toVersion:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'For an undo that would take other plays with it: send this to go ahead.'
      required:
      - type
      - title
      - status
      - code
      - detail
      - field
      - toVersion
      title: Problem
      type: object
    Prompt:
      description: A question that the rules ask of somebody. Each input is null where it does not apply.
      properties:
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        kind:
          type: string
        playId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        memberId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Who is asked. Null for the GM.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        question:
          type: string
        canAnswer:
          type: boolean
        canCancel:
          type: boolean
        options:
          anyOf:
          - items:
              $ref: '#/components/schemas/Option'
            type: array
          - type: 'null'
        pick:
          anyOf:
          - $ref: '#/components/schemas/Range'
          - type: 'null'
          description: How many of the options to pick.
        number:
          anyOf:
          - $ref: '#/components/schemas/Range'
          - type: 'null'
        sealed:
          description: Whether the number stays secret from everyone until the rules reveal it.
          type: boolean
        text:
          anyOf:
          - $ref: '#/components/schemas/TextWanted'
          - type: 'null'
        dice:
          anyOf:
          - items:
              $ref: '#/components/schemas/DiceWanted'
            type: array
          - type: 'null'
        fields:
          anyOf:
          - items:
              $ref: '#/components/schemas/PromptField'
            type: array
          - type: 'null'
      required:
      - id
      - kind
      - playId
      - memberId
      - characterId
      - question
      - canAnswer
      - canCancel
      - options
      - pick
      - number
      - sealed
      - text
      - dice
      - fields
      title: Prompt
      type: object
    PromptAnswered:
      description: A prompt was answered. A sealed or private answer is left out.
      properties:
        type:
          const: PROMPT_ANSWERED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        promptId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        promptKind:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        byGm:
          type: boolean
        options:
          items:
            type: string
          type: array
        number:
          anyOf:
          - type: integer
          - type: 'null'
        text:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        fields:
          items:
            $ref: '#/components/schemas/FieldValue'
          type: array
      required:
      - type
      - playId
      - promptId
      - characterId
      - promptKind
      - byGm
      - options
      - number
      - text
      - fields
      title: PromptAnswered
      type: object
    PromptCancelled:
      description: A prompt was closed with no answer.
      properties:
        type:
          const: PROMPT_CANCELLED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        promptId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        promptKind:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - promptId
      - characterId
      - promptKind
      - reason
      title: PromptCancelled
      type: object
    PromptField:
      description: A further input of a prompt, answered under its key in `fields`.
      properties:
        key:
          type: string
        label:
          type: string
        kind:
          $ref: '#/components/schemas/FieldKind'
        required:
          type: boolean
        options:
          anyOf:
          - items:
              $ref: '#/components/schemas/Option'
            type: array
          - type: 'null'
      required:
      - key
      - label
      - kind
      - required
      - options
      title: PromptField
      type: object
    PromptOpened:
      description: The rules asked somebody a question.
      properties:
        type:
          const: PROMPT_OPENED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        promptId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        promptKind:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        question:
          type: string
      required:
      - type
      - playId
      - promptId
      - characterId
      - promptKind
      - question
      title: PromptOpened
      type: object
    PromptRevised:
      description: A prompt's options, range or dice changed, or it passed to somebody else.
      properties:
        type:
          const: PROMPT_REVISED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        promptId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - type
      - playId
      - promptId
      - characterId
      title: PromptRevised
      type: object
    QuickCallTheOldGodsInput:
      additionalProperties: false
      description: A plea to the things beyond.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        invoke:
          description: Entries on the character's own sheet. Each gives a die, and can be named once.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        extraAdvantage:
          description: 'Advantage dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraAspect:
          description: 'Aspect dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraCalamity:
          description: 'Calamity dice that the GM adds. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        helperIds:
          description: Other characters who take part. Their shadow dice join the roll.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 100
          type: array
        threatId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The threat that bears on this roll. Its Calamity dice join it.
      required:
      - characterId
      title: QuickCallTheOldGodsInput
      type: object
    QuickCancellingDie:
      description: The kind of die that takes a success away when it shows a 1.
      enum:
      - ASPECT
      - ADVANTAGE
      - NONE
      title: QuickCancellingDie
      type: string
    QuickCrossTheLineInput:
      additionalProperties: false
      description: A threat of violence.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        invoke:
          description: Entries on the character's own sheet. Each gives a die, and can be named once.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        extraAdvantage:
          description: 'Advantage dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraAspect:
          description: 'Aspect dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraCalamity:
          description: 'Calamity dice that the GM adds. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        helperIds:
          description: Other characters who take part. Their shadow dice join the roll.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 100
          type: array
        threatId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The threat that bears on this roll. Its Calamity dice join it.
      required:
      - characterId
      title: QuickCrossTheLineInput
      type: object
    QuickDie:
      description: One die of a pool.
      properties:
        sides:
          maximum: 1000
          minimum: 1
          type: integer
        face:
          maximum: 1000
          minimum: 1
          type: integer
        kind:
          $ref: '#/components/schemas/QuickDieKind'
        source:
          description: What put it in the pool, such as an entry on the sheet or a threat.
          type: string
      required:
      - sides
      - face
      - kind
      - source
      title: QuickDie
      type: object
    QuickDieKind:
      description: Advantage and Aspect dice give successes, and Calamity dice give perils.
      enum:
      - ADVANTAGE
      - ASPECT
      - CALAMITY
      title: QuickDieKind
      type: string
    QuickDigDeeperInput:
      additionalProperties: false
      description: A search for a clue.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        invoke:
          description: Entries on the character's own sheet. Each gives a die, and can be named once.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        extraAdvantage:
          description: 'Advantage dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraAspect:
          description: 'Aspect dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraCalamity:
          description: 'Calamity dice that the GM adds. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        helperIds:
          description: Other characters who take part. Their shadow dice join the roll.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 100
          type: array
        threatId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The threat that bears on this roll. Its Calamity dice join it.
      required:
      - characterId
      title: QuickDigDeeperInput
      type: object
    QuickEcho:
      description: An open Echo. While it lasts, its threat cannot be countered.
      properties:
        personal:
          description: A personal Echo cannot be severed.
          type: boolean
        bearerId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Whose personal Echo this is, while they are in the campaign.
        severable:
          description: Whether the GM lets it be severed before its threat has six marks.
          type: boolean
        grounded:
          description: Until the scene ends, its threat adds no dice.
          type: boolean
        grounderIds:
          description: Those who have grounded it, and so can neither sever it nor help to.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 500
          type: array
      required:
      - personal
      - bearerId
      - severable
      - grounded
      - grounderIds
      title: QuickEcho
      type: object
    QuickEchoEnding:
      description: 'The two ways out of a personal Echo: its bearer''s end, or a shaman''s journey.'
      enum:
      - DEMISE
      - JOURNEY
      title: QuickEchoEnding
      type: string
    QuickGroundingInput:
      additionalProperties: false
      description: The stilling of an Echo.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        threatId:
          description: The threat whose Echo to ground.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - characterId
      - threatId
      title: QuickGroundingInput
      type: object
    QuickHarmInput:
      additionalProperties: false
      description: A hurt that adds a Calamity die to its bearer's rolls.
      properties:
        key:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: Tells apart the Harms that play deals. Keep it when you edit the list.
        kind:
          $ref: '#/components/schemas/QuickHarmKind'
          description: 'Default: "UNSPECIFIED".'
        description:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        permanent:
          description: 'Only a GM can heal a permanent Harm. Default: false.'
          type: boolean
      title: QuickHarmInput
      type: object
    QuickHarm:
      description: A hurt that adds a Calamity die to its bearer's rolls.
      properties:
        key:
          anyOf:
          - maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          - type: 'null'
          description: Tells apart the Harms that play deals. Keep it when you edit the list.
        kind:
          $ref: '#/components/schemas/QuickHarmKind'
        description:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        permanent:
          description: Only a GM can heal a permanent Harm.
          type: boolean
      required:
      - key
      - kind
      - description
      - permanent
      title: QuickHarm
      type: object
    QuickHarmKind:
      description: What a Harm hurts. It is UNSPECIFIED where the move leaves that to the table.
      enum:
      - PHYSICAL
      - PSYCHOLOGICAL
      - SUPERNATURAL
      - UNSPECIFIED
      title: QuickHarmKind
      type: string
    QuickMoveLocked:
      description: A character cannot play a move for now.
      properties:
        type:
          const: QUICK_MOVE_LOCKED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        move:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        moveName:
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - move
      - moveName
      title: QuickMoveLocked
      type: object
    QuickMovesUnlocked:
      description: A character can play their locked moves again.
      properties:
        type:
          const: QUICK_MOVES_UNLOCKED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      title: QuickMovesUnlocked
      type: object
    QuickRipTheVeilInput:
      additionalProperties: false
      description: A look beyond the everyday world.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        invoke:
          description: Entries on the character's own sheet. Each gives a die, and can be named once.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        extraAdvantage:
          description: 'Advantage dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraAspect:
          description: 'Aspect dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraCalamity:
          description: 'Calamity dice that the GM adds. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        helperIds:
          description: Other characters who take part. Their shadow dice join the roll.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 100
          type: array
        threatId:
          description: The threat to learn about. Its Calamity dice join the roll.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - characterId
      - threatId
      title: QuickRipTheVeilInput
      type: object
    QuickRipTheVeilRequestInput:
      additionalProperties: false
      description: A look beyond the everyday world.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        invoke:
          description: Entries on the character's own sheet. Each gives a die, and can be named once.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        extraAdvantage:
          description: 'Advantage dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraAspect:
          description: 'Aspect dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraCalamity:
          description: 'Calamity dice that the GM adds. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        helperIds:
          description: Other characters who take part. Their shadow dice join the roll.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 100
          type: array
        threatId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The threat to learn about. Its Calamity dice join the roll. Left out, it is asked.
      required:
      - characterId
      title: QuickRipTheVeilRequestInput
      type: object
    QuickRoll:
      description: 'A rolled pool: its Advantage dice, then its Aspect dice, then its Calamity dice.'
      properties:
        type:
          const: THE_QUICK
          type: string
        dice:
          items:
            $ref: '#/components/schemas/QuickDie'
          type: array
        entered:
          description: Whether somebody rolled these by hand and typed them in.
          type: boolean
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: What it is for, such as "Damage". In a play, one with no name of its own has its
            move's.
        outcome:
          anyOf:
          - type: string
          - type: 'null'
          description: How a side roll turned out, if it has outcomes. The deciding roll's is on its play.
        successes:
          description: After any were cancelled, and never below 0.
          type: integer
        perils:
          type: integer
        complication:
          description: Whether perils outnumber successes.
          type: boolean
      required:
      - type
      - dice
      - entered
      - name
      - outcome
      - successes
      - perils
      - complication
      title: QuickRoll
      type: object
    QuickSettings:
      description: The house rules of a campaign of The Quick.
      properties:
        type:
          const: THE_QUICK
          type: string
        enteredDice:
          $ref: '#/components/schemas/EnteredDice'
        cancellingDie:
          $ref: '#/components/schemas/QuickCancellingDie'
      required:
      - type
      - enteredDice
      - cancellingDie
      title: QuickSettings
      type: object
    QuickSeveringInput:
      additionalProperties: false
      description: An attempt to end an Echo.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        invoke:
          description: Entries on the character's own sheet. Each gives a die, and can be named once.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        extraAdvantage:
          description: 'Advantage dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraAspect:
          description: 'Aspect dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraCalamity:
          description: 'Calamity dice that the GM adds. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        helperIds:
          description: Other characters who take part. Their shadow dice join the roll.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 100
          type: array
        threatId:
          description: The threat whose Echo to sever. Its Calamity dice join the roll.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - characterId
      - threatId
      title: QuickSeveringInput
      type: object
    QuickSeveringRequestInput:
      additionalProperties: false
      description: An attempt to end an Echo.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        invoke:
          description: Entries on the character's own sheet. Each gives a die, and can be named once.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        extraAdvantage:
          description: 'Advantage dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraAspect:
          description: 'Aspect dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraCalamity:
          description: 'Calamity dice that the GM adds. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        helperIds:
          description: Other characters who take part. Their shadow dice join the roll.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 100
          type: array
        threatId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The threat whose Echo to sever. Its Calamity dice join the roll. Left out, it is
            asked.
      required:
      - characterId
      title: QuickSeveringRequestInput
      type: object
    QuickSheet:
      description: A character in The Quick.
      properties:
        type:
          const: THE_QUICK
          type: string
        held:
          description: Hold from homebrew moves.
          items:
            $ref: '#/components/schemas/HomebrewHold'
          maxItems: 100
          type: array
        forward:
          description: What homebrew moves have given for the next roll.
          items:
            $ref: '#/components/schemas/HomebrewForward'
          maxItems: 100
          type: array
        callsign:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        age:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
        concept:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Invoke it for an Advantage die.
        backgrounds:
          description: Invoke each for an Advantage die.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        specialties:
          description: Invoke each for an Advantage die.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        motivation:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Invoke it for an Aspect die.
        flaw:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Invoke it for an Aspect die.
        aspects:
          description: Invoke each for an Aspect die.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        contacts:
          description: Invoke each for an Aspect die.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        powers:
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        harms:
          items:
            $ref: '#/components/schemas/QuickHarm'
          maxItems: 100
          type: array
        shadowDice:
          description: Calamity dice in every roll that this character makes or helps with.
          maximum: 999
          minimum: 0
          type: integer
        favouredRolls:
          description: How many more rolls get three Aspect dice from the gods' favour.
          maximum: 999
          minimum: 0
          type: integer
        owedHarms:
          description: Harms that fall due when the scene ends.
          maximum: 999
          minimum: 0
          type: integer
        lockedMoves:
          description: The moves that cannot be played until the game session ends.
          items:
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            type: string
          maxItems: 100
          type: array
        tappedPowers:
          description: The powers used in this scene, which another power may override.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        overwhelmed:
          description: Whether there are more Harms than the five slots hold. The GM rules on what follows.
          readOnly: true
          type: boolean
      required:
      - type
      - held
      - forward
      - callsign
      - age
      - concept
      - backgrounds
      - specialties
      - motivation
      - flaw
      - aspects
      - contacts
      - powers
      - harms
      - shadowDice
      - favouredRolls
      - owedHarms
      - lockedMoves
      - tappedPowers
      - overwhelmed
      title: QuickSheet
      type: object
    QuickTakeTheLowRoadInput:
      additionalProperties: false
      description: A lie or a trick.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        invoke:
          description: Entries on the character's own sheet. Each gives a die, and can be named once.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        extraAdvantage:
          description: 'Advantage dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraAspect:
          description: 'Aspect dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraCalamity:
          description: 'Calamity dice that the GM adds. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        helperIds:
          description: Other characters who take part. Their shadow dice join the roll.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 100
          type: array
        threatId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The threat that bears on this roll. Its Calamity dice join it.
      required:
      - characterId
      title: QuickTakeTheLowRoadInput
      type: object
    QuickTapAPowerInput:
      additionalProperties: false
      description: The use of a power.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        power:
          description: One of the powers on the character's sheet.
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        overrides:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: A power tapped earlier in this scene, which this one prevails over.
      required:
      - characterId
      - power
      title: QuickTapAPowerInput
      type: object
    QuickThreat:
      description: A threat in The Quick.
      properties:
        type:
          const: THE_QUICK
          type: string
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        version:
          description: The campaign's version when this last changed, as far as you can see.
          maximum: 2147483647
          minimum: 0
          type: integer
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        marks:
          maximum: 6
          minimum: 0
          type: integer
        hidden:
          type: boolean
        namesake:
          description: Tells it from other threats of the same name.
          maximum: 2147483647
          minimum: 0
          type: integer
        secrets:
          description: The parts, such as `facts.2`, that you see and the table does not. A GM can `reveal`
            them.
          items:
            type: string
          type: array
        facts:
          description: What is known about it, oldest first.
          items:
            maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          maxItems: 100
          type: array
        echo:
          anyOf:
          - $ref: '#/components/schemas/QuickEcho'
          - type: 'null'
          description: Null unless it has an open Echo.
        countered:
          description: A countered threat is over, and adds no dice.
          type: boolean
        label:
          description: Its name, with a number if another threat had that name first. Show this in lists.
          readOnly: true
          type: string
        calamityDice:
          description: How many dice it adds now to a roll that names it.
          readOnly: true
          type: integer
      required:
      - type
      - id
      - version
      - name
      - marks
      - hidden
      - namesake
      - secrets
      - facts
      - echo
      - countered
      - label
      - calamityDice
      title: QuickThreat
      type: object
    QuickTryInput:
      additionalProperties: false
      description: An attempt at something that no other move covers.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        invoke:
          description: Entries on the character's own sheet. Each gives a die, and can be named once.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        extraAdvantage:
          description: 'Advantage dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraAspect:
          description: 'Aspect dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraCalamity:
          description: 'Calamity dice that the GM adds. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        helperIds:
          description: Other characters who take part. Their shadow dice join the roll.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 100
          type: array
        threatId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The threat that bears on this roll. Its Calamity dice join it.
      required:
      - characterId
      title: QuickTryInput
      type: object
    QuickWalkWithoutRhythmInput:
      additionalProperties: false
      description: An attempt to bend reality by will.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
        invoke:
          description: Entries on the character's own sheet. Each gives a die, and can be named once.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        extraAdvantage:
          description: 'Advantage dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraAspect:
          description: 'Aspect dice that the GM grants. A player can enter up to 5. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        extraCalamity:
          description: 'Calamity dice that the GM adds. Default: 0.'
          maximum: 60
          minimum: 0
          type: integer
        helperIds:
          description: Other characters who take part. Their shadow dice join the roll.
          items:
            maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          maxItems: 100
          type: array
        threatId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The threat that bears on this roll. Its Calamity dice join it.
      required:
      - characterId
      title: QuickWalkWithoutRhythmInput
      type: object
    Range:
      description: The least and the most, both included.
      properties:
        min:
          type: integer
        max:
          type: integer
      required:
      - min
      - max
      title: Range
      type: object
    Recap:
      description: A game session's story, as you may see it.
      properties:
        session:
          type: integer
        markdown:
          type: string
        next:
          anyOf:
          - type: integer
          - type: 'null'
          description: For a very long game session, the `after` that gives more. Null at its end.
      required:
      - session
      - markdown
      - next
      title: Recap
      type: object
    RequestOdds:
      additionalProperties: false
      description: What an answer to a request for a roll would pick.
      properties:
        fields:
          anyOf:
          - $ref: '#/components/schemas/AnswerFields'
          - type: 'null'
      title: RequestOdds
      type: object
    Result:
      description: What a write did.
      properties:
        version:
          type: integer
        play:
          anyOf:
          - $ref: '#/components/schemas/Play'
          - type: 'null'
        events:
          items:
            $ref: '#/components/schemas/Event'
          type: array
        prompts:
          description: The open prompts of this play, and of any that this write started.
          items:
            $ref: '#/components/schemas/Prompt'
          type: array
        changes:
          $ref: '#/components/schemas/Changes'
      required:
      - version
      - play
      - events
      - prompts
      - changes
      title: Result
      type: object
    Role:
      description: A GM sees and may do everything, a player plays their own characters, a spectator reads.
      enum:
      - GM
      - PLAYER
      - SPECTATOR
      title: Role
      type: string
    Roll:
      description: The dice of one roll, in the order in which they were rolled or entered.
      oneOf:
      - $ref: '#/components/schemas/BlightburgRoll'
      - $ref: '#/components/schemas/HomebrewRoll'
      - $ref: '#/components/schemas/QuickRoll'
      title: Roll
      discriminator:
        propertyName: type
        mapping:
          BLIGHTBURG: '#/components/schemas/BlightburgRoll'
          HOMEBREW: '#/components/schemas/HomebrewRoll'
          THE_QUICK: '#/components/schemas/QuickRoll'
    RollChanged:
      description: Something was added to a roll after its dice were seen. This is the roll now.
      properties:
        type:
          const: ROLL_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        roll:
          $ref: '#/components/schemas/Roll'
      required:
      - type
      - playId
      - characterId
      - roll
      title: RollChanged
      type: object
    RollMade:
      description: Dice were rolled.
      properties:
        type:
          const: ROLL_MADE
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        roll:
          $ref: '#/components/schemas/Roll'
        draw:
          anyOf:
          - $ref: '#/components/schemas/Draw'
          - type: 'null'
          description: Where the faces came from. Null unless the server drew them from a seed.
        repeatsVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: For a roll that a GM replays with another outcome, the commit that first made it.
      required:
      - type
      - playId
      - characterId
      - roll
      - draw
      - repeatsVersion
      title: RollMade
      type: object
    RulesCutShort:
      description: Some of the reactions to a command were left out, since the game's rules did too much.
      properties:
        type:
          const: RULES_CUT_SHORT
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - reason
      title: RulesCutShort
      type: object
    RulesPart:
      description: Something that a game's rules have.
      properties:
        kind:
          description: In words, such as "move", "field", "card" or "table".
          type: string
        name:
          type: string
      required:
      - kind
      - name
      title: RulesPart
      type: object
    Ruling:
      additionalProperties: false
      description: The GM's word on how a roll turns out.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        outcome:
          description: One of the move's outcomes.
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        reason:
          maxLength: 10000
          minLength: 1
          pattern: ^[^\x00]*$
          type: string
      required:
      - outcome
      - reason
      title: Ruling
      type: object
    SceneEnded:
      description: A scene ended, and the next began.
      properties:
        type:
          const: SCENE_ENDED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        scene:
          maximum: 2147483647
          minimum: 0
          type: integer
      required:
      - type
      - playId
      - scene
      title: SceneEnded
      type: object
    SeedCommitted:
      description: The server bound itself to a dice seed, by publishing its SHA-256 before using it.
      properties:
        type:
          const: SEED_COMMITTED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        seedNumber:
          maximum: 2147483647
          minimum: 0
          type: integer
        seed:
          $ref: '#/components/schemas/SeedKind'
        seedHash:
          pattern: ^[0-9a-f]{64}$
          type: string
      required:
      - type
      - playId
      - seedNumber
      - seed
      - seedHash
      title: SeedCommitted
      type: object
    SeedKind:
      description: Secret rolls have a seed of their own, so that open ones do not betray their number.
      enum:
      - TABLE
      - SECRET
      title: SeedKind
      type: string
    SeedRevealed:
      description: A dice seed was retired, so that its rolls can be recomputed. Only GMs see a secret
        one.
      properties:
        type:
          const: SEED_REVEALED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        seedNumber:
          maximum: 2147483647
          minimum: 0
          type: integer
        seed:
          $ref: '#/components/schemas/SeedKind'
        seedSecret:
          pattern: ^[0-9a-f]{64}$
          type: string
        diceDrawn:
          maximum: 2147483647
          minimum: 0
          type: integer
      required:
      - type
      - playId
      - seedNumber
      - seed
      - seedSecret
      - diceDrawn
      title: SeedRevealed
      type: object
    SessionEnded:
      description: A game session ended, and the next began.
      properties:
        type:
          const: SESSION_ENDED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        session:
          maximum: 2147483647
          minimum: 0
          type: integer
      required:
      - type
      - playId
      - session
      title: SessionEnded
      type: object
    Settings:
      description: A campaign's house rules. Each game may add its own.
      oneOf:
      - $ref: '#/components/schemas/BlightburgSettings'
      - $ref: '#/components/schemas/HomebrewSettings'
      - $ref: '#/components/schemas/QuickSettings'
      title: Settings
      discriminator:
        propertyName: type
        mapping:
          BLIGHTBURG: '#/components/schemas/BlightburgSettings'
          HOMEBREW: '#/components/schemas/HomebrewSettings'
          THE_QUICK: '#/components/schemas/QuickSettings'
    SettingsInput:
      additionalProperties: false
      description: Settings of the campaign's game.
      properties:
        type:
          anyOf:
          - type: string
          - type: 'null'
          description: Blightburg. The Quick. A game of your own.
        enteredDice:
          anyOf:
          - $ref: '#/components/schemas/EnteredDice'
          - type: 'null'
          description: Blightburg. The Quick. A game of your own.
        cancellingDie:
          anyOf:
          - $ref: '#/components/schemas/QuickCancellingDie'
          - type: 'null'
          description: The Quick.
      title: SettingsInput
      type: object
    SharedChanged:
      description: Some of the campaign's own scores, flags or texts changed. These are they now.
      properties:
        type:
          const: SHARED_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        scores:
          items:
            $ref: '#/components/schemas/HomebrewScore'
          type: array
        flags:
          items:
            $ref: '#/components/schemas/HomebrewFlag'
          type: array
        texts:
          items:
            $ref: '#/components/schemas/HomebrewText'
          type: array
        scoresBefore:
          items:
            $ref: '#/components/schemas/HomebrewScore'
          type: array
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - scores
      - flags
      - texts
      - scoresBefore
      - reason
      title: SharedChanged
      type: object
    Sheet:
      description: A character's sheet. Its fields depend on the game.
      oneOf:
      - $ref: '#/components/schemas/BlightburgSheet'
      - $ref: '#/components/schemas/HomebrewSheet'
      - $ref: '#/components/schemas/QuickSheet'
      title: Sheet
      discriminator:
        propertyName: type
        mapping:
          BLIGHTBURG: '#/components/schemas/BlightburgSheet'
          HOMEBREW: '#/components/schemas/HomebrewSheet'
          THE_QUICK: '#/components/schemas/QuickSheet'
    SheetEdited:
      description: A sheet was edited by hand. Each counter that moved has a COUNTER_CHANGED of its own.
      properties:
        type:
          const: SHEET_EDITED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        edited:
          description: The sheet's fields that changed.
          items:
            type: string
          type: array
        sheet:
          description: The whole sheet afterwards.
          $ref: '#/components/schemas/Sheet'
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - edited
      - sheet
      - reason
      title: SheetEdited
      type: object
    SheetInput:
      additionalProperties: false
      description: Fields of the campaign's game's sheet.
      properties:
        type:
          anyOf:
          - type: string
          - type: 'null'
          description: Blightburg. The Quick. A game of your own.
        age:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
          description: Blightburg. The Quick.
        appearance:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Blightburg.
        stats:
          anyOf:
          - $ref: '#/components/schemas/BlightburgStatsPatch'
          - type: 'null'
          description: Blightburg.
        blight:
          anyOf:
          - maximum: 2
            minimum: -3
            type: integer
          - type: 'null'
          description: Blightburg.
        stress:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
          description: Blightburg.
        grit:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
          description: Blightburg.
        condition:
          anyOf:
          - $ref: '#/components/schemas/BlightburgCondition'
          - type: 'null'
          description: Blightburg.
        lifepaths:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 6
            type: array
          - type: 'null'
          description: Blightburg.
        lifepathMoves:
          anyOf:
          - items:
              maxLength: 64
              pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: 'Blightburg: The lifepath moves that this character can play.'
        beliefs:
          anyOf:
          - $ref: '#/components/schemas/BlightburgBeliefsPatch'
          - type: 'null'
          description: Blightburg.
        traitMeter:
          anyOf:
          - items:
              $ref: '#/components/schemas/BlightburgTraitInput'
            maxItems: 2
            type: array
          - type: 'null'
          description: 'Blightburg: Two opposed traits, or none.'
        deepTraits:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: Blightburg.
        witch:
          anyOf:
          - $ref: '#/components/schemas/BlightburgWitchPatch'
          - type: 'null'
          description: Blightburg.
        spells:
          anyOf:
          - items:
              $ref: '#/components/schemas/BlightburgSpell'
            maxItems: 100
            type: array
          - type: 'null'
          description: Blightburg.
        witchMarks:
          anyOf:
          - $ref: '#/components/schemas/BlightburgWitchMarksPatch'
          - type: 'null'
          description: Blightburg.
        troops:
          anyOf:
          - $ref: '#/components/schemas/BlightburgTroops'
          - type: 'null'
          description: Blightburg.
        holds:
          anyOf:
          - items:
              $ref: '#/components/schemas/BlightburgHoldInput'
            maxItems: 100
            type: array
          - type: 'null'
          description: Blightburg.
        storedAdvantages:
          anyOf:
          - items:
              $ref: '#/components/schemas/BlightburgStoredAdvantageInput'
            maxItems: 100
            type: array
          - type: 'null'
          description: Blightburg.
        forgeries:
          anyOf:
          - items:
              $ref: '#/components/schemas/BlightburgForgeryInput'
            maxItems: 100
            type: array
          - type: 'null'
          description: Blightburg.
        pacts:
          anyOf:
          - items:
              $ref: '#/components/schemas/BlightburgPactInput'
            maxItems: 100
            type: array
          - type: 'null'
          description: Blightburg.
        demonInCircle:
          anyOf:
          - $ref: '#/components/schemas/BlightburgDemon'
          - type: 'null'
          description: 'Blightburg: The demon that this witch''s summoning circle holds.'
        opposedBy:
          anyOf:
          - $ref: '#/components/schemas/BlightburgOppositionPatch'
          - type: 'null'
          description: 'Blightburg: Who has declared that they oppose this character''s next roll.'
        devilsSeatHolderId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: 'Blightburg: Who holds the Devil''s Seat for this character.'
        owesResistBlight:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Blightburg.
        hasCompelled:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'Blightburg: Whether they have compelled anyone in this game session, leaving aside
            open compels.'
        held:
          anyOf:
          - items:
              $ref: '#/components/schemas/HomebrewHoldInput'
            maxItems: 100
            type: array
          - type: 'null'
          description: 'The Quick: Hold from homebrew moves. A game of your own: Hold from homebrew moves.'
        forward:
          anyOf:
          - items:
              $ref: '#/components/schemas/HomebrewForwardInput'
            maxItems: 100
            type: array
          - type: 'null'
          description: 'The Quick: What homebrew moves have given for the next roll. A game of your own:
            What homebrew moves have given for the next roll.'
        callsign:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: The Quick.
        concept:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: 'The Quick: Invoke it for an Advantage die.'
        backgrounds:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: 'The Quick: Invoke each for an Advantage die.'
        specialties:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: 'The Quick: Invoke each for an Advantage die.'
        motivation:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: 'The Quick: Invoke it for an Aspect die.'
        flaw:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: 'The Quick: Invoke it for an Aspect die.'
        aspects:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: 'The Quick: Invoke each for an Aspect die.'
        contacts:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: 'The Quick: Invoke each for an Aspect die.'
        powers:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: The Quick.
        harms:
          anyOf:
          - items:
              $ref: '#/components/schemas/QuickHarmInput'
            maxItems: 100
            type: array
          - type: 'null'
          description: The Quick.
        shadowDice:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
          description: 'The Quick: Calamity dice in every roll that this character makes or helps with.'
        favouredRolls:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
          description: 'The Quick: How many more rolls get three Aspect dice from the gods'' favour.'
        owedHarms:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
          description: 'The Quick: Harms that fall due when the scene ends.'
        lockedMoves:
          anyOf:
          - items:
              maxLength: 64
              pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: 'The Quick: The moves that cannot be played until the game session ends.'
        tappedPowers:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: 'The Quick: The powers used in this scene, which another power may override.'
        overwhelmed:
          anyOf:
          - type: boolean
          - type: 'null'
          description: The Quick.
        scores:
          anyOf:
          - additionalProperties:
              anyOf:
              - maximum: 999999999
                minimum: -999999999
                type: integer
              - type: 'null'
            type: object
          - items:
              $ref: '#/components/schemas/HomebrewScoreInput'
            type: array
          - type: 'null'
          description: 'A game of your own: Stats and counters. An edit changes only those that it names.'
        flags:
          anyOf:
          - additionalProperties:
              anyOf:
              - type: boolean
              - type: 'null'
            type: object
          - items:
              $ref: '#/components/schemas/HomebrewFlagInput'
            type: array
          - type: 'null'
          description: 'A game of your own: An edit changes only those that it names.'
        texts:
          anyOf:
          - additionalProperties:
              anyOf:
              - type: string
              - type: 'null'
            type: object
          - items:
              $ref: '#/components/schemas/HomebrewTextInput'
            type: array
          - type: 'null'
          description: 'A game of your own: An edit changes only those that it names.'
        kind:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: 'A game of your own: Null for the game''s main kind, which is the PCs''. It cannot
            change once a sheet is made.'
        playbook:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: 'A game of your own: A new one brings its starting cards, and takes away the old
            one''s.'
        cards:
          anyOf:
          - items:
              anyOf:
              - $ref: '#/components/schemas/HomebrewCardInput'
              - type: string
            type: array
          - type: 'null'
          description: 'A game of your own: An edit adds, changes or removes only those that it names.'
        notes:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: 'A game of your own: Whatever else the game wants written down.'
      title: SheetInput
      type: object
    SheetKind:
      description: A kind of sheet. The first is the PCs'.
      properties:
        key:
          anyOf:
          - type: string
          - type: 'null'
        name:
          type: string
        making:
          anyOf:
          - type: string
          - type: 'null'
          description: How to fill in a new one.
        fields:
          items:
            $ref: '#/components/schemas/GameField'
          type: array
      required:
      - key
      - name
      - making
      - fields
      title: SheetKind
      type: object
    SheetShown:
      description: What you are shown of a sheet changed, as when a secret on it is revealed.
      properties:
        type:
          const: SHEET_SHOWN
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        shown:
          description: The fields that you now see otherwise.
          items:
            type: string
          type: array
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - shown
      title: SheetShown
      type: object
    SideRollMade:
      description: Dice were rolled for something besides the play's outcome, such as damage.
      properties:
        type:
          const: SIDE_ROLL_MADE
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        roll:
          $ref: '#/components/schemas/Roll'
        draw:
          anyOf:
          - $ref: '#/components/schemas/Draw'
          - type: 'null'
          description: Where the faces came from. Null unless the server drew them from a seed.
        repeatsVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: For a roll that a GM replays with another outcome, the commit that first made it.
      required:
      - type
      - playId
      - characterId
      - roll
      - draw
      - repeatsVersion
      title: SideRollMade
      type: object
    SpellLearned:
      description: A witch gained a spell.
      properties:
        type:
          const: SPELL_LEARNED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        spell:
          $ref: '#/components/schemas/BlightburgSpell'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - spell
      title: SpellLearned
      type: object
    StoredAdvantageEnded:
      description: A stored advantage was spent on a roll, or lapsed.
      properties:
        type:
          const: STORED_ADVANTAGE_ENDED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        storedAdvantage:
          $ref: '#/components/schemas/BlightburgStoredAdvantage'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - storedAdvantage
      title: StoredAdvantageEnded
      type: object
    StoredAdvantageGained:
      description: A character gained an advantage for a later roll.
      properties:
        type:
          const: STORED_ADVANTAGE_GAINED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        storedAdvantage:
          $ref: '#/components/schemas/BlightburgStoredAdvantage'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - storedAdvantage
      title: StoredAdvantageGained
      type: object
    SummoningCircleChanged:
      description: A witch's circle came to hold a demon, or was emptied.
      properties:
        type:
          const: SUMMONING_CIRCLE_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        demonInCircle:
          anyOf:
          - $ref: '#/components/schemas/BlightburgDemon'
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - demonInCircle
      title: SummoningCircleChanged
      type: object
    TextChanged:
      description: A text on a sheet was written or emptied.
      properties:
        type:
          const: TEXT_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        written:
          $ref: '#/components/schemas/HomebrewText'
        namesCharacter:
          description: Its value is a character's id.
          type: boolean
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - written
      - namesCharacter
      title: TextChanged
      type: object
    TextWanted:
      description: A request for some words. Those that are not required may be said aloud instead.
      properties:
        label:
          type: string
        required:
          type: boolean
      required:
      - label
      - required
      title: TextWanted
      type: object
    Threat:
      description: A danger that the GM tracks.
      oneOf:
      - $ref: '#/components/schemas/QuickThreat'
      title: Threat
      discriminator:
        propertyName: type
        mapping:
          THE_QUICK: '#/components/schemas/QuickThreat'
    ThreatCountered:
      description: A threat is over.
      properties:
        type:
          const: THREAT_COUNTERED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - reason
      title: ThreatCountered
      type: object
    ThreatCreated:
      description: A threat entered the campaign.
      properties:
        type:
          const: THREAT_CREATED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - name
      title: ThreatCreated
      type: object
    ThreatEdit:
      additionalProperties: false
      description: Changes to a threat. Its game adds fields to these.
      properties:
        name:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        hidden:
          anyOf:
          - type: boolean
          - type: 'null'
        reveal:
          description: Shows the table these of its `secrets`, as they are numbered before this edit.
          items:
            maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          maxItems: 100
          type: array
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Why, for the log. All who can see the change see this.
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the threat is at this version.
        marks:
          anyOf:
          - maximum: 6
            minimum: 0
            type: integer
          - type: 'null'
          description: The Quick.
        facts:
          anyOf:
          - items:
              maxLength: 10000
              pattern: ^[^\x00]*$
              type: string
            maxItems: 100
            type: array
          - type: 'null'
          description: The Quick.
        countered:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'The Quick: A threat cannot be countered while its Echo is open.'
        echo:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'The Quick: Whether it has an open Echo. To close one, give a reason or say what
            closed it.'
        closedBy:
          anyOf:
          - $ref: '#/components/schemas/QuickEchoEnding'
          - type: 'null'
          description: 'The Quick: Closes a personal Echo, and counters its threat.'
        severable:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'The Quick: Lets its Echo be severed before six marks.'
        liftBanIds:
          anyOf:
          - items:
              maxLength: 64
              pattern: ^[A-Za-z0-9_-]+$
              type: string
            maxItems: 500
            type: array
          - type: 'null'
          description: 'The Quick: Grounders who may take part in its Severing after all. Give a reason.'
      title: ThreatEdit
      type: object
    ThreatFactLearned:
      description: One more thing is known about a threat. A full list of facts gives up its oldest.
      properties:
        type:
          const: THREAT_FACT_LEARNED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        fact:
          maxLength: 10000
          pattern: ^[^\x00]*$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - fact
      title: ThreatFactLearned
      type: object
    ThreatFactsEdited:
      description: The GM rewrote a threat's facts. These are the new ones.
      properties:
        type:
          const: THREAT_FACTS_EDITED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        facts:
          items:
            maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          maxItems: 100
          type: array
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - facts
      - reason
      title: ThreatFactsEdited
      type: object
    ThreatHidden:
      description: The GM took a threat out of the players' sight.
      properties:
        type:
          const: THREAT_HIDDEN
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - type
      - playId
      - threatId
      title: ThreatHidden
      type: object
    ThreatMarked:
      description: The marks on a threat's track changed.
      properties:
        type:
          const: THREAT_MARKED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        before:
          maximum: 6
          minimum: 0
          type: integer
        after:
          maximum: 6
          minimum: 0
          type: integer
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - before
      - after
      - reason
      title: ThreatMarked
      type: object
    ThreatRemoved:
      description: A threat left the campaign.
      properties:
        type:
          const: THREAT_REMOVED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - reason
      title: ThreatRemoved
      type: object
    ThreatRenamed:
      description: A threat has a new name.
      properties:
        type:
          const: THREAT_RENAMED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - name
      title: ThreatRenamed
      type: object
    ThreatResult:
      description: What a write did, with the threat that it was about.
      properties:
        version:
          type: integer
        play:
          anyOf:
          - $ref: '#/components/schemas/Play'
          - type: 'null'
        events:
          items:
            $ref: '#/components/schemas/Event'
          type: array
        prompts:
          description: The open prompts of this play, and of any that this write started.
          items:
            $ref: '#/components/schemas/Prompt'
          type: array
        changes:
          $ref: '#/components/schemas/Changes'
        threat:
          $ref: '#/components/schemas/Threat'
      required:
      - version
      - play
      - events
      - prompts
      - changes
      - threat
      title: ThreatResult
      type: object
    ThreatRevealed:
      description: A hidden threat came to light. What happened to it while hidden stays out of the log.
      properties:
        type:
          const: THREAT_REVEALED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      required:
      - type
      - playId
      - threatId
      - name
      title: ThreatRevealed
      type: object
    ThreatRevived:
      description: A countered threat is live again.
      properties:
        type:
          const: THREAT_REVIVED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - reason
      title: ThreatRevived
      type: object
    ThreatShown:
      description: What you are shown of a threat changed, as when a secret about it is revealed.
      properties:
        type:
          const: THREAT_SHOWN
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        threatId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        shown:
          description: The fields that you now see otherwise.
          items:
            type: string
          type: array
      required:
      - type
      - playId
      - cause
      - actorId
      - threatId
      - shown
      title: ThreatShown
      type: object
    Token:
      description: A member's credential, less its secret.
      properties:
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        memberId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        label:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - memberId
      - label
      title: Token
      type: object
    TokenGrant:
      description: A new token.
      properties:
        version:
          type: integer
        tokenId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        token:
          description: It is shown only now.
          type: string
      required:
      - version
      - tokenId
      - token
      title: TokenGrant
      type: object
    TokenIssued:
      description: A member was given a token.
      properties:
        type:
          const: TOKEN_ISSUED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        tokenId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        memberId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        label:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - tokenId
      - memberId
      - label
      title: TokenIssued
      type: object
    TokenList:
      description: A member's live tokens.
      properties:
        tokens:
          items:
            $ref: '#/components/schemas/Token'
          type: array
      required:
      - tokens
      title: TokenList
      type: object
    TokenRevoked:
      description: A token stopped working.
      properties:
        type:
          const: TOKEN_REVOKED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        tokenId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        memberId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - type
      - playId
      - tokenId
      - memberId
      title: TokenRevoked
      type: object
    TotalOdds:
      description: The chance of one total.
      properties:
        total:
          type: integer
        probability:
          type: number
        fraction:
          description: The same exactly, such as `1/36`.
          type: string
        atLeast:
          description: The probability of this total or a higher one.
          type: number
      required:
      - total
      - probability
      - fraction
      - atLeast
      title: TotalOdds
      type: object
    Track:
      description: 'A clock, a progress track or the like: a row of boxes that fill up.'
      properties:
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        version:
          description: The campaign's version when this last changed.
          type: integer
        name:
          type: string
        kind:
          type: string
        size:
          type: integer
        filled:
          type: integer
        hidden:
          description: Only GMs see a hidden track, or a track on a hidden character.
          type: boolean
        secret:
          description: A secret play made it, and only that play's audience sees it until it is revealed.
          type: boolean
        characterId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The character that it is on. Null if it is the campaign's.
        fields:
          items:
            $ref: '#/components/schemas/TrackField'
          type: array
      required:
      - id
      - version
      - name
      - kind
      - size
      - filled
      - hidden
      - secret
      - characterId
      - fields
      title: Track
      type: object
    TrackCreated:
      description: A track was started.
      properties:
        type:
          const: TRACK_CREATED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        trackId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        kind:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        size:
          maximum: 999
          minimum: 0
          type: integer
        filled:
          maximum: 999
          minimum: 0
          type: integer
        ownerId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The character that it is on. Null if it is the campaign's.
        trackFields:
          items:
            $ref: '#/components/schemas/TrackField'
          maxItems: 10
          type: array
      required:
      - type
      - playId
      - cause
      - actorId
      - trackId
      - name
      - kind
      - size
      - filled
      - ownerId
      - trackFields
      title: TrackCreated
      type: object
    TrackEdit:
      additionalProperties: false
      description: Changes to a track. A list is replaced, and null clears.
      properties:
        name:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        size:
          anyOf:
          - maximum: 999
            minimum: 1
            type: integer
          - type: 'null'
        filled:
          anyOf:
          - maximum: 999
            minimum: 0
            type: integer
          - type: 'null'
        by:
          description: 'Fills so many more boxes, or with a minus empties them. It stops at either end.
            Default: 0.'
          maximum: 999
          minimum: -999
          type: integer
        hidden:
          anyOf:
          - type: boolean
          - type: 'null'
        reveal:
          description: 'Shows the table a track that is `secret` or `hidden`. Default: false.'
          type: boolean
        characterId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
        fields:
          anyOf:
          - items:
              $ref: '#/components/schemas/TrackValue'
            maxItems: 10
            type: array
          - type: 'null'
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Why, for the log. All who can see the change see this.
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the track is at this version.
      title: TrackEdit
      type: object
    TrackEdited:
      description: A track's name, size, fields or character changed. These are the new ones.
      properties:
        type:
          const: TRACK_EDITED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        trackId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        kind:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        size:
          maximum: 999
          minimum: 0
          type: integer
        filled:
          maximum: 999
          minimum: 0
          type: integer
        ownerId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The character that it is on. Null if it is the campaign's.
        trackFields:
          items:
            $ref: '#/components/schemas/TrackField'
          maxItems: 10
          type: array
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - trackId
      - name
      - kind
      - size
      - filled
      - ownerId
      - trackFields
      - reason
      title: TrackEdited
      type: object
    TrackField:
      description: Something that a track says besides how full it is, such as a vow's rank.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        label:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        text:
          anyOf:
          - maxLength: 1000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        number:
          anyOf:
          - maximum: 999
            minimum: -999
            type: integer
          - type: 'null'
      required:
      - key
      - label
      - text
      - number
      title: TrackField
      type: object
    TrackHidden:
      description: A track was taken out of the players' sight.
      properties:
        type:
          const: TRACK_HIDDEN
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        trackId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
      required:
      - type
      - playId
      - cause
      - actorId
      - trackId
      - name
      title: TrackHidden
      type: object
    TrackMarked:
      description: A track became fuller or emptier.
      properties:
        type:
          const: TRACK_MARKED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        trackId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        before:
          maximum: 999
          minimum: 0
          type: integer
        after:
          maximum: 999
          minimum: 0
          type: integer
        size:
          maximum: 999
          minimum: 0
          type: integer
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - trackId
      - name
      - before
      - after
      - size
      - reason
      title: TrackMarked
      type: object
    TrackRemoved:
      description: A track left the campaign.
      properties:
        type:
          const: TRACK_REMOVED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        trackId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
      required:
      - type
      - playId
      - cause
      - actorId
      - trackId
      - name
      - reason
      title: TrackRemoved
      type: object
    TrackResult:
      description: What a write did, with the track that it was about.
      properties:
        version:
          type: integer
        play:
          anyOf:
          - $ref: '#/components/schemas/Play'
          - type: 'null'
        events:
          items:
            $ref: '#/components/schemas/Event'
          type: array
        prompts:
          description: The open prompts of this play, and of any that this write started.
          items:
            $ref: '#/components/schemas/Prompt'
          type: array
        changes:
          $ref: '#/components/schemas/Changes'
        track:
          $ref: '#/components/schemas/Track'
      required:
      - version
      - play
      - events
      - prompts
      - changes
      - track
      title: TrackResult
      type: object
    TrackRevealed:
      description: A track was shown to the table. What happened to it out of sight stays secret.
      properties:
        type:
          const: TRACK_REVEALED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        trackId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        name:
          maxLength: 200
          pattern: ^[^\x00]*[^\x00\s][^\x00]*$
          type: string
        kind:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        size:
          maximum: 999
          minimum: 0
          type: integer
        filled:
          maximum: 999
          minimum: 0
          type: integer
        ownerId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The character that it is on. Null if it is the campaign's.
        trackFields:
          items:
            $ref: '#/components/schemas/TrackField'
          maxItems: 10
          type: array
      required:
      - type
      - playId
      - cause
      - actorId
      - trackId
      - name
      - kind
      - size
      - filled
      - ownerId
      - trackFields
      title: TrackRevealed
      type: object
    TrackValue:
      additionalProperties: false
      description: A value for one of a track's fields.
      properties:
        key:
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          type: string
        text:
          anyOf:
          - maxLength: 1000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
        number:
          anyOf:
          - maximum: 999
            minimum: -999
            type: integer
          - type: 'null'
      required:
      - key
      title: TrackValue
      type: object
    TraitMeterSet:
      description: The trait meter was emptied, or given a new pair.
      properties:
        type:
          const: TRAIT_METER_SET
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        traitMeter:
          items:
            $ref: '#/components/schemas/BlightburgTrait'
          maxItems: 2
          type: array
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - traitMeter
      title: TraitMeterSet
      type: object
    TroopsChanged:
      description: The state of a character's troops changed.
      properties:
        type:
          const: TROOPS_CHANGED
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        troops:
          $ref: '#/components/schemas/BlightburgTroops'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - troops
      title: TroopsChanged
      type: object
    Undo:
      additionalProperties: false
      description: What to take back. With nothing said, the last play or edit.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        toVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 1
            type: integer
          - type: 'null'
          description: Put the game back as it was after this commit.
        outcome:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
          description: Replay the last settled roll with this outcome and the same dice. It needs a reason.
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Why, for the log. It is seen by those who saw all that is taken back.
      title: Undo
      type: object
    UndoPreview:
      description: What an undo would do if it were sent now.
      properties:
        expectedVersion:
          description: Send this with the undo, and it does just what is said here or is refused.
          type: integer
        toVersion:
          description: The game would be as it was after this commit.
          type: integer
        takesBack:
          description: The latest 50 at most, oldest first.
          items:
            $ref: '#/components/schemas/UndoneCommit'
          type: array
        bringsBack:
          description: What an earlier undo took back, and this one would restore. The latest 50 at most.
          items:
            $ref: '#/components/schemas/UndoneCommit'
          type: array
        more:
          description: Whether the undo reaches commits that those lists leave out.
          type: boolean
        summary:
          description: All of this in plain text, for a GM. It may tell secrets.
          type: string
      required:
      - expectedVersion
      - toVersion
      - takesBack
      - bringsBack
      - more
      - summary
      title: UndoPreview
      type: object
    Undone:
      description: A GM put the game back as it was. What came since stays in the log, marked as undone.
      properties:
        type:
          const: UNDONE
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        toVersion:
          maximum: 2147483647
          minimum: 0
          type: integer
        reason:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: Null if what was undone is secret from you.
      required:
      - type
      - playId
      - toVersion
      - reason
      title: Undone
      type: object
    UndoneCommit:
      description: A commit that an undo would take back, or bring back.
      properties:
        version:
          type: integer
        summary:
          type: string
      required:
      - version
      - summary
      title: UndoneCommit
      type: object
    WaitingPrompt:
      description: A prompt in an inbox.
      properties:
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        kind:
          type: string
        playId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        memberId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: Who is asked. Null for the GM.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        question:
          type: string
        canAnswer:
          type: boolean
        canCancel:
          type: boolean
        options:
          anyOf:
          - items:
              $ref: '#/components/schemas/Option'
            type: array
          - type: 'null'
        pick:
          anyOf:
          - $ref: '#/components/schemas/Range'
          - type: 'null'
          description: How many of the options to pick.
        number:
          anyOf:
          - $ref: '#/components/schemas/Range'
          - type: 'null'
        sealed:
          description: Whether the number stays secret from everyone until the rules reveal it.
          type: boolean
        text:
          anyOf:
          - $ref: '#/components/schemas/TextWanted'
          - type: 'null'
        dice:
          anyOf:
          - items:
              $ref: '#/components/schemas/DiceWanted'
            type: array
          - type: 'null'
        fields:
          anyOf:
          - items:
              $ref: '#/components/schemas/PromptField'
            type: array
          - type: 'null'
        openedAt:
          format: date-time
          type: string
      required:
      - id
      - kind
      - playId
      - memberId
      - characterId
      - question
      - canAnswer
      - canCancel
      - options
      - pick
      - number
      - sealed
      - text
      - dice
      - fields
      - openedAt
      title: WaitingPrompt
      type: object
    Webhook:
      description: Somewhere that commits are sent, less its secrets.
      properties:
        id:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        label:
          anyOf:
          - type: string
          - type: 'null'
        origin:
          description: The scheme, host and port of its URL. Empty while its key is missing.
          type: string
        format:
          $ref: '#/components/schemas/WebhookFormat'
        viewAs:
          $ref: '#/components/schemas/WebhookView'
        eventTypes:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
        whisperTo:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
        memberId:
          description: Its maker. It stops when they are no longer a GM.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        createdAt:
          format: date-time
          type: string
        enabled:
          type: boolean
        disabledReason:
          anyOf:
          - $ref: '#/components/schemas/WebhookDisabledReason'
          - type: 'null'
        deliveredVersion:
          description: Nothing up to this version is left to send.
          type: integer
        failures:
          description: How many attempts in a row have failed.
          type: integer
        nextAttemptAt:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: Null unless it is waiting to retry.
      required:
      - id
      - label
      - origin
      - format
      - viewAs
      - eventTypes
      - whisperTo
      - memberId
      - createdAt
      - enabled
      - disabledReason
      - deliveredVersion
      - failures
      - nextAttemptAt
      title: Webhook
      type: object
    WebhookAttempt:
      description: One try at a delivery.
      properties:
        at:
          format: date-time
          type: string
        messageId:
          description: Its `webhook-id` header.
          type: string
        version:
          anyOf:
          - type: integer
          - type: 'null'
          description: The commit's. Null for a ping.
        delivered:
          type: boolean
        status:
          anyOf:
          - type: integer
          - type: 'null'
          description: The reply's HTTP status, if there was one.
        error:
          anyOf:
          - type: string
          - type: 'null'
        milliseconds:
          type: integer
      required:
      - at
      - messageId
      - version
      - delivered
      - status
      - error
      - milliseconds
      title: WebhookAttempt
      type: object
    WebhookAttemptList:
      description: A webhook's latest attempts, newest first.
      properties:
        attempts:
          items:
            $ref: '#/components/schemas/WebhookAttempt'
          type: array
      required:
      - attempts
      title: WebhookAttemptList
      type: object
    WebhookDisabledReason:
      description: 'A GM said so, the receiver is gone, it failed for too long, its maker is no GM now,
        or the

        server lacks the key that it is encrypted with.'
      enum:
      - BY_GM
      - GONE
      - FAILING
      - MAKER_NOT_GM
      - KEY_MISSING
      title: WebhookDisabledReason
      type: string
    WebhookEdit:
      additionalProperties: false
      properties:
        url:
          anyOf:
          - maxLength: 2000
            type: string
          - type: 'null'
          description: Whoever changes this becomes the webhook's maker.
        viewAs:
          anyOf:
          - $ref: '#/components/schemas/WebhookView'
          - type: 'null'
        label:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        eventTypes:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 200
            minItems: 1
            type: array
          - type: 'null'
        apiKey:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*[^\x00\s][^\x00]*$
            type: string
          - type: 'null'
        whisperTo:
          anyOf:
          - items:
              maxLength: 200
              pattern: ^[^\x00]*[^\x00\s][^\x00]*$
              type: string
            maxItems: 20
            minItems: 1
            type: array
          - type: 'null'
        enabled:
          anyOf:
          - type: boolean
          - type: 'null'
          description: True goes on at once from where it stopped, even if it was only waiting to retry.
      title: WebhookEdit
      type: object
    WebhookFormat:
      description: Signed JSON for your own server, a Discord message, or a chat card for Foundry's relay.
      enum:
      - STANDARD
      - DISCORD
      - FOUNDRY_RELAY
      title: WebhookFormat
      type: string
    WebhookGrant:
      description: A webhook, and its new secret.
      properties:
        webhook:
          $ref: '#/components/schemas/Webhook'
        secret:
          description: What its deliveries are signed with. It is shown only now.
          type: string
      required:
      - webhook
      - secret
      title: WebhookGrant
      type: object
    WebhookList:
      description: A campaign's webhooks, oldest first.
      properties:
        webhooks:
          items:
            $ref: '#/components/schemas/Webhook'
          type: array
      required:
      - webhooks
      title: WebhookList
      type: object
    WebhookPing:
      description: How a test message fared.
      properties:
        attempt:
          $ref: '#/components/schemas/WebhookAttempt'
      required:
      - attempt
      title: WebhookPing
      type: object
    WebhookRemoval:
      description: A webhook that is gone, with its secrets.
      properties:
        webhookId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
      required:
      - webhookId
      title: WebhookRemoval
      type: object
    WebhookResend:
      additionalProperties: false
      properties:
        after:
          description: Send every commit after this version.
          maximum: 2147483647
          minimum: 0
          type: integer
      required:
      - after
      title: WebhookResend
      type: object
    WebhookResult:
      description: A webhook after a change.
      properties:
        webhook:
          $ref: '#/components/schemas/Webhook'
      required:
      - webhook
      title: WebhookResult
      type: object
    WebhookRotation:
      additionalProperties: false
      properties:
        overlapSeconds:
          description: 'For how long deliveries are signed with the old secret too. Default: 86400.'
          maximum: 604800
          minimum: 0
          type: integer
      title: WebhookRotation
      type: object
    WebhookView:
      description: What the whole table sees, or what a GM does.
      enum:
      - SPECTATOR
      - GM
      title: WebhookView
      type: string
    WitchMade:
      description: A character became a witch.
      properties:
        type:
          const: WITCH_MADE
          type: string
        playId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The play that this is part of. Null outside a play, or if the play is secret from
            you.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from
            you.
        actorId:
          anyOf:
          - maxLength: 64
            pattern: ^[A-Za-z0-9_-]+$
            type: string
          - type: 'null'
          description: The member whose request did this. Null if the cause is secret from you.
        characterId:
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        witch:
          $ref: '#/components/schemas/BlightburgWitch'
      required:
      - type
      - playId
      - cause
      - actorId
      - characterId
      - witch
      title: WitchMade
      type: object
    Withdrawal:
      description: What became of a write that you tried to stop.
      properties:
        tooLate:
          description: If true it had already happened, and it stands. If false it never will.
          type: boolean
      required:
      - tooLate
      title: Withdrawal
      type: object
    AnyMoveInput:
      additionalProperties: true
      description: What every move takes, and the inputs in the move's own `inputSchema`.
      properties:
        expectedVersion:
          anyOf:
          - maximum: 2147483647
            minimum: 0
            type: integer
          - type: 'null'
          description: Refuse with VERSION_CONFLICT unless the campaign is at this version.
        characterId:
          description: Who makes the move.
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]+$
          type: string
        dice:
          anyOf:
          - items:
              maximum: 1000
              minimum: 1
              type: integer
            maxItems: 60
            type: array
          - type: 'null'
          description: Faces rolled by hand. An empty list opens a prompt that says what to roll.
        enterAllDice:
          description: 'Open such a prompt for each roll of this play that `dice` does not fill, such
            as damage. Default: false.'
          type: boolean
        audience:
          $ref: '#/components/schemas/Audience'
          description: 'Default: "TABLE".'
        note:
          anyOf:
          - maxLength: 10000
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          description: What the character does, in the player's words.
      required:
      - characterId
      title: AnyMoveInput
      type: object
